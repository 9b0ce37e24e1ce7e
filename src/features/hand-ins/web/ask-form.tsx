import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { DocumentTypeSelect } from '../../documents/web/document-type-select.tsx';
import { type ChosenRecipients, RecipientsInput, recipientsOf } from '../../documents/web/recipients-input.tsx';
import { StartingRecipients } from '../../documents/web/starting-recipients.tsx';
import { askInput } from '../schemas.ts';
import { useAskedToast } from './use-asked-toast.ts';

/** It starts with the worker that the address names, if any. */
export function AskForm({ onDone }: { onDone: () => void }): ReactElement {
  return <StartingRecipients>{(recipients) => <Asking {...{ recipients, onDone }} />}</StartingRecipients>;
}

function Asking({ recipients, onDone }: { recipients: ChosenRecipients; onDone: () => void }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const tell = useAskedToast();
  const form = useZodForm({
    schema: askInput,
    initialValues: { recipients, typeId: null, note: '', dueOn: '' },
    prepare: (values) => ({ ...values, recipients: recipientsOf(values.recipients) }),
    async onSubmit(body) {
      tell(await bodyOf(client.POST('/api/v1/hand-ins', { body })));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DocumentTypeSelect label={t('type')} required {...form.getInputProps('typeId')} />
      <RecipientsInput {...form.getInputProps('recipients')} />
      <Textarea label={t('note')} description={t('ask.noteHint')} rows={2} {...form.getInputProps('note')} />
      <DayInput label={t('dueOn')} description={t('ask.dueHint')} {...form.getInputProps('dueOn')} />
      <FormActions form={form} submitLabel={t('ask.title')} onCancel={onDone} />
    </Form>
  );
}
