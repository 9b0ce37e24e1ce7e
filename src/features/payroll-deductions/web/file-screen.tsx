import { IconArrowsExchange, IconFileDollar, IconReceipt } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { FileDetail } from '../schemas.ts';
import { FileActions } from './file-actions.tsx';
import { FileBadge } from './file-badge.tsx';
import { Lines } from './lines.tsx';
import { useSide } from './use-side.ts';

function Transfers({ transfers }: Pick<FileDetail, 'transfers'>): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  return (
    <Section title={t('transfers.title')}>
      <Rows
        label={t('transfers.title')}
        items={transfers}
        columns={[
          { header: t('day'), cell: (transfer) => formatDay(transfer.paidOn), nowrap: true },
          { header: t('amount'), cell: (transfer) => <Money value={transfer.amount} />, align: 'right' },
          {
            header: t('transfers.how'),
            phone: 'wide',
            cell: ({ recordedByName: name, reason }) =>
              name ? `${t('lines.byHand', { name })}: ${reason}` : t('transfers.fromBalance'),
          },
        ]}
      />
    </Section>
  );
}

export default function FileScreen(): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const { isEmployer, path, title } = useSide();
  const id = useRouteId();
  const query = api.useQuery('get', '/api/v1/deduction-files/{id}', { params: { path: { id } } });
  const { data } = query;
  return (
    <Page
      title={data ? `${t('lines.title')} ${formatDay(data.period)}` : t('lines.title')}
      description={data?.companyName}
      badge={data && <FileBadge state={data.state} />}
      actions={data && <FileActions file={data} />}
      back={{ to: path, label: title }}
    >
      <Loaded query={query}>
        {({ state, asked, deducted, owed, kept, transfers }) => (
          <>
            {isEmployer && state === 'awaiting' && <Notice tone="info">{t('hr.how')}</Notice>}
            {kept > 0 && <Notice tone="warning">{t('kept', { amount: formatMoney(kept) })}</Notice>}
            <StatGrid>
              <StatCard label={t('asked')} value={<Money value={asked} />} icon={IconFileDollar} />
              <StatCard
                label={t('deducted')}
                value={<Money value={state === 'awaiting' ? null : deducted} />}
                icon={IconReceipt}
              />
              <StatCard
                label={t(owed < 0 ? 'owedBack' : 'owed')}
                value={<Money value={state === 'awaiting' && owed === 0 ? null : Math.abs(owed)} />}
                icon={IconArrowsExchange}
                tone={owed === 0 ? 'neutral' : 'warning'}
              />
            </StatGrid>
            <Lines fileId={id} />
            {transfers.length > 0 && <Transfers transfers={transfers} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
