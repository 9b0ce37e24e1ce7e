import { Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { balanceInput } from '../schemas.ts';
import type { Balance } from './balance.ts';

export function BalanceForm({ balances, onDone }: { balances: Balance[]; onDone: () => void }): ReactElement {
  const { t } = useTranslation('balances');
  const companies = balances
    .filter(({ general }) => general)
    .map(({ companyId, companyName }) => ({ value: companyId, label: companyName }));
  const form = useZodForm({
    schema: balanceInput,
    initialValues: { companyId: companies[0]?.value ?? null, name: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/balances', { body });
      showSuccess(t('add.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Select
        label={t('company')}
        required
        searchable={companies.length > 8}
        data={companies}
        {...form.getInputProps('companyId')}
      />
      <TextInput
        label={t('add.name')}
        description={t('add.hint')}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
