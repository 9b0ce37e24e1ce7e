import { Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import type { SolutionId } from '../catalogue.ts';
import { solutionRequestInput } from '../schemas.ts';

export function RequestForm({ solution, onDone }: { solution: SolutionId; onDone: () => void }): ReactElement {
  const { t } = useTranslation('solutions');
  const form = useZodForm({
    schema: solutionRequestInput,
    initialValues: { solution, contact: '', message: '' },
    async onSubmit(body) {
      await client.POST('/api/v1/solution-requests', { body });
      showSuccess(t('ask.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('ask.contact')} maxLength={200} required data-autofocus {...form.getInputProps('contact')} />
      <Textarea
        label={t('request.message')}
        description={t('ask.messageHint')}
        maxLength={2000}
        rows={4}
        {...form.getInputProps('message')}
      />
      <FormActions form={form} submitLabel={t('ask.confirm')} onCancel={onDone} />
    </Form>
  );
}
