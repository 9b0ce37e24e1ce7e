import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { reasonInput } from '../schemas.ts';

interface ReasonFormProps {
  submitLabel: string;
  onSubmit: (body: { reason: string }) => Promise<void>;
}

export function ReasonForm({ submitLabel, onSubmit }: ReasonFormProps): ReactElement {
  const { t } = useTranslation('signatures');
  const form = useZodForm({ schema: reasonInput, initialValues: { reason: '' }, onSubmit });
  return (
    <Form form={form}>
      <Textarea
        label={t('reason')}
        description={t('reasonHint')}
        size="md"
        rows={4}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={submitLabel} size="md" danger />
    </Form>
  );
}
