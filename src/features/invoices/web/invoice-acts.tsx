import { Button, Textarea } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { newKey } from '../../balances/web/balance.ts';
import { type InvoiceDetail, paymentInput, reasonInput } from '../schemas.ts';

interface FormProps {
  id: string;
  onDone: () => void;
}

function PaymentForm({ id, outstanding, onDone }: FormProps & { outstanding: number }): ReactElement {
  const { t } = useTranslation('invoices');
  const [idempotencyKey] = useState(newKey);
  const form = useZodForm({
    schema: paymentInput.omit({ idempotencyKey: true }),
    initialValues: { amount: outstanding as number | null, paidOn: '', reason: '' },
    onSubmit: async (fields) => {
      await client.POST('/api/v1/invoices/{id}/payments', {
        params: { path: { id } },
        body: { ...fields, idempotencyKey },
      });
      showSuccess(t('pay.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <CurrencyInput label={t('pay.amount')} required data-autofocus {...form.getInputProps('amount')} />
        <DayInput label={t('pay.paidOn')} required {...form.getInputProps('paidOn')} />
      </FieldRow>
      <Textarea label={t('reason')} required {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('pay.open')} onCancel={onDone} />
    </Form>
  );
}

const endings = { cancel: '/api/v1/invoices/{id}/cancellation', waive: '/api/v1/invoices/{id}/waiver' } as const;

function ReasonForm({ id, act, onDone }: FormProps & { act: keyof typeof endings }): ReactElement {
  const { t } = useTranslation('invoices');
  const form = useZodForm({
    schema: reasonInput,
    initialValues: { reason: '' },
    onSubmit: async (body) => {
      await client.POST(endings[act], { params: { path: { id } }, body });
      showSuccess(t(`${act}.done`));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t('reason')}
        description={t('reasonShown')}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
      {/* "Cancelar" beside "Cancelar fatura" would be a guess, so that dialog only closes. */}
      <FormActions
        form={form}
        submitLabel={t(`${act}.open`)}
        {...(act === 'cancel' ? { danger: true } : { onCancel: onDone })}
      />
    </Form>
  );
}

/** The administrator's buttons. */
export function InvoiceActs({ id, outstanding, can }: InvoiceDetail): ReactElement {
  const { t } = useTranslation('invoices');
  const go = useGo();
  const dialog = useDialog<'pay' | 'waive' | 'cancel'>();
  const act = dialog.subject ?? 'pay';
  const params = { path: { id } };
  const remind = api.useMutation('post', '/api/v1/invoices/{id}/reminders', {
    onSuccess: () => showSuccess(t('remind.done')),
  });
  const reissue = (): Promise<boolean> =>
    confirm({
      title: t('reissue.title'),
      message: t('reissue.message'),
      confirmLabel: t('reissue.open'),
      action: async () => {
        const issued = await bodyOf(client.POST('/api/v1/invoices/{id}/replacement', { params }));
        go(`/admin/faturas/${issued.id}`);
      },
    });

  return (
    <>
      {can.remind && (
        <Button variant="default" loading={remind.isPending} onClick={() => remind.mutate({ params })}>
          {t('remind.open')}
        </Button>
      )}
      {can.recordPayment && (
        <Button variant="default" onClick={() => dialog.open('pay')}>
          {t('pay.open')}
        </Button>
      )}
      {can.waive && (
        <Button variant="default" onClick={() => dialog.open('waive')}>
          {t('waive.open')}
        </Button>
      )}
      {can.cancel && (
        <Button variant="subtle" color="red" onClick={() => dialog.open('cancel')}>
          {t('cancel.open')}
        </Button>
      )}
      {can.reissue && <Button onClick={reissue}>{t('reissue.open')}</Button>}
      <Dialog dialog={dialog} title={t(`${act}.open`)} description={t(`${act}.description`)}>
        {act === 'pay' ? (
          <PaymentForm id={id} outstanding={outstanding} onDone={dialog.close} />
        ) : (
          <ReasonForm id={id} act={act} onDone={dialog.close} />
        )}
      </Dialog>
    </>
  );
}
