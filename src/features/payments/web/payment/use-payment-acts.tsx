import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { formatMoney } from '../../../../rules/money.ts';
import type { PaymentSummary } from '../../schemas.ts';
import { type ReasonedAct, ReasonForm } from '../reason-dialog.tsx';
import { MarkForm } from './mark-form.tsx';
import { MendForm } from './mend-form.tsx';
import { ReceiptsForm } from './receipts-form.tsx';
import { RedirectForm } from './redirect-form.tsx';

interface Asking {
  title: string;
  effect: string;
  form: ReactElement;
  size?: 'lg';
}

interface Act {
  label: string;
  run: () => void;
}

/** What this person may do to a payment now, for a row's menu or a screen's buttons. Draw `dialog` outside any menu. */
export function usePaymentActs(payment: PaymentSummary): { acts: Act[]; dialog: ReactNode } {
  const { t } = useTranslation('payments');
  const { id, name, amount, can } = payment;
  const asking = useDialog<Asking>();
  const { subject, close } = asking;
  const leaveOut = api.useMutation('post', '/api/v1/payment-batches/{id}/exclusions', {
    onSuccess: () => showSuccess(t('act.leftOut', { name })),
  });
  const bringBack = api.useMutation('post', '/api/v1/payment-batches/{id}/inclusions');
  const inBatch = { params: { path: { id: payment.batchId } }, body: { paymentIds: [id] } };
  const params = { path: { id } };

  const ask = (title: string, effect: string, form: ReactElement, size?: 'lg'): Act => ({
    label: title,
    run: () => asking.open({ title, effect, form, size }),
  });
  const askReason = (act: ReasonedAct): Act => ask(act.title, act.effect, <ReasonForm act={act} onDone={close} />);

  const offered = [
    can.reprocess && ask(t('act.reprocess'), t('reprocess.effect'), <MendForm id={id} onCancel={close} />, 'lg'),
    can.changeDestination &&
      !can.reprocess &&
      ask(t('act.redirect'), t('destination.typedEffect'), <RedirectForm id={id} onDone={close} />, 'lg'),
    can.leaveOut && { label: t('act.leaveOut'), run: () => leaveOut.mutate(inBatch) },
    can.bringBack && { label: t('act.bringBack'), run: () => bringBack.mutate(inBatch) },
    can.dismissAlert &&
      askReason({
        title: t('act.dismissAlert'),
        effect: t('act.dismissAlertEffect'),
        run: (body) => client.POST('/api/v1/payments/{id}/alert-dismissal', { params, body }),
      }),
    can.attach && ask(t('act.attach'), '', <ReceiptsForm id={id} onDone={close} />),
    ...can.mark.map((mark) =>
      ask(t(`mark.${mark}`), t(`markEffect.${mark}`), <MarkForm payment={payment} state={mark} onDone={close} />),
    ),
    can.cancel &&
      askReason({
        title: t('act.giveUp'),
        effect: t('act.giveUpEffect'),
        danger: true,
        run: (body) => client.POST('/api/v1/payments/{id}/cancellation', { params, body }),
      }),
  ];

  return {
    acts: offered.filter((act) => act !== false),
    dialog: subject && (
      <Dialog
        dialog={asking}
        title={subject.title}
        description={`${name} · ${formatMoney(amount)}. ${subject.effect}`}
        size={subject.size}
      >
        {subject.form}
      </Dialog>
    ),
  };
}
