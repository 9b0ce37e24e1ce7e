import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { contractSettingsInput, type ShownContract } from '../schemas.ts';
import { SettingsFields, settingsValues } from './settings-fields.tsx';

export function SettingsForm({ contract, onDone }: { contract: ShownContract; onDone: () => void }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const form = useZodForm({
    schema: contractSettingsInput,
    initialValues: settingsValues(contract),
    onSubmit: async (body) => {
      await client.PUT('/api/v1/service-contracts/{id}', { params: { path: { id: contract.id } }, body });
      showSuccess(t('edit.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <SettingsFields form={form} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
