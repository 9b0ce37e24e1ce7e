import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import type { Attachment } from '../../../attachments/schemas.ts';
import { AttachmentsInput } from '../../../attachments/web/attachments-input.tsx';
import { papersInput } from '../../schemas.ts';

export function PapersForm({ id }: { id: string }): ReactElement {
  const { t } = useTranslation(['loans', 'attachments']);
  const form = useZodForm({
    schema: papersInput,
    secret: true,
    initialValues: { attachmentIds: [] as Attachment[], note: '' },
    prepare: (values) => ({ ...values, attachmentIds: values.attachmentIds.map(({ id }) => id) }),
    async onSubmit(body) {
      await client.POST('/api/v1/me/loans/{id}/papers', { params: { path: { id } }, body });
      showSuccess(t('own.papersSent'));
    },
  });
  return (
    <Form form={form}>
      <AttachmentsInput
        size="md"
        description={t('purpose.private')}
        required
        {...form.getInputProps('attachmentIds')}
      />
      <Textarea size="md" label={t('own.papersNote')} rows={2} {...form.getInputProps('note')} />
      <FormActions form={form} size="md" submitLabel={t('own.sendPapers')} />
    </Form>
  );
}
