import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { AccountDetail } from '../schemas.ts';

function Remarks({ receipt }: { receipt: AccountDetail['receipts'][number] }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const amounts = { short: receipt.asked - receipt.received, late: receipt.lateCharges, surplus: receipt.surplus };
  const remarks = (['short', 'late', 'surplus'] as const)
    .filter((remark) => amounts[remark] > 0)
    .map((remark) => t(`receipts.${remark}`, { amount: formatMoney(amounts[remark]) }));
  return <>{remarks.join(' · ') || t('receipts.inFull')}</>;
}

export function Receipts({ account: { receipts, refunds } }: { account: AccountDetail }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  return (
    <>
      <Section title={t('receipts.title')}>
        {receipts.length === 0 ? (
          <Text c="dimmed">{t('receipts.empty')}</Text>
        ) : (
          <Rows
            label={t('receipts.title')}
            items={receipts}
            columns={[
              {
                header: t('receipts.channel'),
                cell: ({ channel, period }) => [t(`channels.${channel}`), period && formatDay(period)].join(' ').trim(),
              },
              { header: t('day'), cell: (receipt) => formatDay(receipt.receivedOn), nowrap: true },
              { header: t('amount'), cell: (receipt) => <Money value={receipt.received} />, align: 'right' },
              { header: t('receipts.result'), cell: (receipt) => <Remarks receipt={receipt} />, phone: 'wide' },
            ]}
          />
        )}
      </Section>
      {refunds.length > 0 && (
        <Section title={t('refund.list')}>
          <Rows
            label={t('refund.list')}
            items={refunds}
            columns={[
              { header: t('day'), cell: (refund) => formatDay(refund.paidOn), nowrap: true },
              { header: t('amount'), cell: (refund) => <Money value={refund.amount} />, align: 'right' },
              { header: t('refund.by'), cell: (refund) => refund.recordedByName },
              { header: t('refund.reason'), cell: (refund) => refund.reason, phone: 'wide' },
            ]}
          />
        </Section>
      )}
    </>
  );
}
