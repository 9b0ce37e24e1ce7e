import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '../../../../platform/web/api/client.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import type { Attachment } from '../../../attachments/schemas.ts';
import { AttachmentsInput } from '../../../attachments/web/attachments-input.tsx';

const someReceipts = z.object({ attachmentIds: z.array(z.string()).min(1) });

export function ReceiptsForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation(['payments', 'attachments']);
  const form = useZodForm({
    schema: someReceipts,
    initialValues: { attachmentIds: [] as Attachment[] },
    prepare: ({ attachmentIds }) => ({ attachmentIds: attachmentIds.map((file) => file.id) }),
    async onSubmit(body) {
      await client.POST('/api/v1/payments/{id}/attachments', { params: { path: { id } }, body });
      showSuccess(t('receipts.attached'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <AttachmentsInput
        label={t('receipts.title')}
        description={t('receipts.seenByWorker')}
        required
        {...form.getInputProps('attachmentIds')}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
