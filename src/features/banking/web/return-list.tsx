import { IconFileImport } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { recordStates } from '../../imports/schemas.ts';
import { bankingPermissions } from '../schemas.ts';
import { type BankReturnSummary, isBusy, returnPath } from './banking.ts';
import { ReturnDropzone } from './return-dropzone.tsx';

const tones: Record<BankReturnSummary['state'], Tone> = {
  waiting: 'info',
  processing: 'info',
  'awaiting-approval': 'warning',
  finished: 'success',
  'no-data': 'neutral',
  error: 'danger',
};

export function ReturnBadge({ state }: Pick<BankReturnSummary, 'state'>): ReactElement {
  const { t } = useTranslation('banking');
  return <StatusBadge tone={tones[state]}>{t(`returnState.${state}`)}</StatusBadge>;
}

export function ReturnList(): ReactElement {
  const { t } = useTranslation('banking');
  const [area, language] = [useArea(), useLanguage()];
  const maySend = usePermission(bankingPermissions.importReturns.id);
  const list = useList('/api/v1/bank-returns', { prefix: 'returns-', pollWhile: (returns) => returns.some(isBusy) });
  const countsOf = ({ counts }: BankReturnSummary): string =>
    recordStates
      .filter((state) => counts[state] > 0)
      .map((state) => `${t(`lineState.${state}`)}: ${counts[state].toLocaleString(language)}`)
      .join(' · ');

  return (
    <Section title={t('returns.title')} description={t('returns.description')}>
      {maySend && <ReturnDropzone />}
      <DataTable
        label={t('returns.title')}
        list={list}
        rowLink={({ id }) => returnPath(area, id)}
        columns={[
          { header: t('field.file'), cell: ({ file }) => file?.name },
          { header: t('field.standing'), cell: ({ state }) => <ReturnBadge state={state} /> },
          { header: t('returns.sent'), cell: ({ createdAt }) => <Instant value={createdAt} /> },
          { header: t('returns.lines'), cell: countsOf, phone: 'wide' },
        ]}
        empty={{ icon: IconFileImport, title: t('returns.empty') }}
      />
    </Section>
  );
}
