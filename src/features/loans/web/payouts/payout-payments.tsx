import { Menu, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { RowMenu } from '../../../../platform/web/list/row-menu.tsx';
import { Rows } from '../../../../platform/web/list/rows.tsx';
import { formatMoney } from '../../../../rules/money.ts';
import type { Mark, PaymentSummary } from '../../../payments/schemas.ts';
import { PaymentBadge } from '../../../payments/web/badges.tsx';
import { CheckLines, Reasons } from '../../../payments/web/checks.tsx';
import { DestinationText } from '../../../payments/web/destination-text.tsx';
import { MarkForm } from '../../../payments/web/payment/mark-form.tsx';
import { ReasonDialog, type ReasonedAct } from '../../../payments/web/reason-dialog.tsx';

export function PayoutPayments({ payments }: { payments: PaymentSummary[] }): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  const reasoning = useDialog<ReasonedAct>();
  const marking = useDialog<{ payment: PaymentSummary; state: Mark }>();

  function actsOn(payment: PaymentSummary): ReactElement {
    const { id, name, can } = payment;
    const params = { path: { id } };
    const payAgain: ReasonedAct = {
      ...{ title: t('payouts.payAgain'), effect: t('payouts.payAgainEffect') },
      run: (body) => client.POST('/api/v1/loan-payout-payments/{id}/cancellation', { params, body }),
    };
    const dismiss: ReasonedAct = {
      ...{ title: t('payouts.dismiss'), effect: t('payouts.dismissEffect') },
      run: (body) => client.POST('/api/v1/loan-payout-payments/{id}/alert-dismissal', { params, body }),
    };
    return (
      <RowMenu name={name}>
        {can.cancel && <Menu.Item onClick={() => reasoning.open(payAgain)}>{payAgain.title}</Menu.Item>}
        {can.dismissAlert && <Menu.Item onClick={() => reasoning.open(dismiss)}>{dismiss.title}</Menu.Item>}
        {can.mark.map((state) => (
          <Menu.Item key={state} onClick={() => marking.open({ payment, state })}>
            {t(`payments:mark.${state}`)}
          </Menu.Item>
        ))}
      </RowMenu>
    );
  }

  const marked = marking.subject;
  return (
    <>
      <Rows
        label={t('payments:field.payments')}
        items={payments}
        rowActions={actsOn}
        columns={[
          { header: t('field.member'), cell: ({ name }) => name },
          { header: t('field.loan'), cell: ({ title }) => title },
          { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
          {
            header: t('payouts.destination'),
            cell: ({ destination }) => <DestinationText destination={destination} />,
            phone: 'wide',
          },
          {
            header: t('field.state'),
            phone: 'wide',
            cell: (payment) => (
              <Stack gap={4} align="flex-start">
                <PaymentBadge state={payment.state} />
                <Reasons payment={payment} />
                <CheckLines checks={payment.checks} />
              </Stack>
            ),
          },
        ]}
      />
      <ReasonDialog dialog={reasoning} />
      <Dialog
        dialog={marking}
        title={t(`payments:mark.${marked?.state ?? 'paid'}`)}
        description={marked && `${marked.payment.name} · ${formatMoney(marked.payment.amount)}`}
      >
        {marked && (
          <Stack gap="md">
            <Notice tone="warning">
              {t(marked.state === 'denied' ? 'payments:markEffect.denied' : 'payouts.markEffect')}
            </Notice>
            <MarkForm {...marked} path="/api/v1/loan-payout-payments/{id}/marks" onDone={marking.close} />
          </Stack>
        )}
      </Dialog>
    </>
  );
}
