import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { cancellationInput } from '../schemas.ts';

interface ReasonFormProps {
  submitLabel: string;
  danger?: boolean;
  send: (reason: string) => Promise<unknown>;
  onDone: () => void;
}

export function ReasonForm({ send, onDone, ...actions }: ReasonFormProps): ReactElement {
  const { t } = useTranslation('admissions');
  const form = useZodForm({
    schema: cancellationInput,
    initialValues: { reason: '' },
    onSubmit: ({ reason }) => send(reason).then(onDone),
  });
  return (
    <Form form={form}>
      <Textarea label={t('reason')} required data-autofocus rows={3} {...form.getInputProps('reason')} />
      <FormActions form={form} onCancel={onDone} {...actions} />
    </Form>
  );
}
