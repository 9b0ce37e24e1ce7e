import { Group, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../../rules/calendar.ts';
import { RemittanceButton } from '../../../banking/web/remittance-list.tsx';
import { ReturnDropzone } from '../../../banking/web/return-dropzone.tsx';
import { paymentLinks } from '../../links.ts';
import type { Batch } from '../../schemas.ts';
import { countIn } from '../standing.ts';
import classes from './batch.module.css';

export function BankFiles({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const [download, takesReturns] = [usePermission('remittances.download'), usePermission('bank-returns.import')];
  const files = batch.remittances.map(({ id, name, count, amount }) => (
    <Group key={id} gap="sm" fz="sm">
      <RemittanceButton remittance={{ id, fileName: name, can: { download } }} />
      <span>
        <strong>{name}</strong> · {t('count', { count })} · <Money value={amount} />
      </span>
    </Group>
  ));
  if (countIn(batch, ['awaiting-confirmation']) === 0)
    return (
      <Section title={t('files.made')} description={t('files.answered')}>
        {files}
      </Section>
    );

  return (
    <Section title={t('files.title')}>
      <ol className={classes.instructions}>
        <li>
          <Stack gap="xs">
            <span>{download ? t('files.download', { count: files.length }) : t('files.cannotDownload')}</span>
            {files}
          </Stack>
        </li>
        <li>{t('files.upload', { day: formatDay(batch.paymentDate) })}</li>
        <li>
          <Stack gap="xs">
            <span>{t(takesReturns ? 'files.return' : 'files.cannotReturn')}</span>
            {takesReturns && <ReturnDropzone batchPath={paymentLinks.batch(batch)} />}
          </Stack>
        </li>
      </ol>
      <Notice tone="neutral">{t('files.limits')}</Notice>
    </Section>
  );
}
