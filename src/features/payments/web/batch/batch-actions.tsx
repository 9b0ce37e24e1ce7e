import { Button } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { type Batch, batchEditInput } from '../../schemas.ts';
import { ReasonDialog, type ReasonedAct } from '../reason-dialog.tsx';
import { SendingFields } from '../sending-fields.tsx';

/** What can be done besides taking the next step. */
export function BatchActions({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const [reasoned, rescheduling] = [useDialog<ReasonedAct>(), useDialog()];
  const params = { path: { id: batch.id } };
  const refresh = api.useMutation('post', '/api/v1/payment-batches/{id}/refresh', {
    onSuccess: () => showSuccess(t('batch.refreshed')),
  });
  const sendBack: ReasonedAct = {
    title: t('batch.sendBack'),
    effect: t('batch.sendBackEffect'),
    run: (body) => client.POST('/api/v1/payment-batches/{id}/sending-back', { params, body }),
  };
  const cancel: ReasonedAct = {
    title: t('batch.cancel'),
    effect: t('batch.cancelEffect'),
    danger: true,
    run: (body) => client.POST('/api/v1/payment-batches/{id}/cancellation', { params, body }),
  };

  return (
    <>
      {batch.can.edit && (
        <>
          <Button
            variant="default"
            leftSection={<IconRefresh size={16} aria-hidden />}
            loading={refresh.isPending}
            onClick={() => refresh.mutate({ params })}
          >
            {t('batch.refresh')}
          </Button>
          <Button variant="default" onClick={() => rescheduling.open()}>
            {t('batch.reschedule')}
          </Button>
        </>
      )}
      {batch.can.sendBack && (
        <Button variant="default" onClick={() => reasoned.open(sendBack)}>
          {sendBack.title}
        </Button>
      )}
      {batch.can.cancel && (
        <Button variant="default" onClick={() => reasoned.open(cancel)}>
          {cancel.title}
        </Button>
      )}
      <ReasonDialog dialog={reasoned} />
      <Dialog dialog={rescheduling} title={t('batch.reschedule')}>
        <RescheduleForm batch={batch} onDone={rescheduling.close} />
      </Dialog>
    </>
  );
}

function RescheduleForm({ batch, onDone }: { batch: Batch; onDone: () => void }): ReactElement {
  const form = useZodForm({
    schema: batchEditInput.required(),
    initialValues: { payingAccountId: batch.payingAccount?.id ?? '', paymentDate: batch.paymentDate },
    async onSubmit(body) {
      await client.PATCH('/api/v1/payment-batches/{id}', { params: { path: { id: batch.id } }, body });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SendingFields form={form} companyId={batch.company.id} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
