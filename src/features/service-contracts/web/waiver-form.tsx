import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { waiverInput } from '../schemas.ts';

export function WaiverForm({ id, dueOn, onDone }: { id: string; dueOn: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const form = useZodForm({
    schema: waiverInput,
    initialValues: { dueOn, reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/service-contracts/{id}/adjustment-waivers', { params: { path: { id } }, body });
      showSuccess(t('preview.waived'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t('preview.reason')} required data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('preview.waive')} onCancel={onDone} />
    </Form>
  );
}
