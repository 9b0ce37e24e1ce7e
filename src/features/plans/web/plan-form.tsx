import { Switch, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { planInput } from '../schemas.ts';
import type { Plan } from './catalogue.ts';
import { ModuleChecks } from './module-checks.tsx';
import { PricingFields, pricingValues } from './pricing-fields.tsx';

export function PlanForm({ plan, onDone }: { plan: Plan | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('plans');
  const form = useZodForm({
    schema: planInput,
    initialValues: {
      name: plan?.name ?? '',
      description: plan?.description ?? '',
      moduleIds: plan?.modules.map(({ id }) => id) ?? [],
      pricing: pricingValues(plan?.pricing),
      customReportPrice: plan?.customReportPrice || null,
      offered: plan?.offered ?? true,
    },
    async onSubmit(body) {
      if (plan) await client.PUT('/api/v1/plans/{id}', { params: { path: { id: plan.id } }, body });
      else await client.POST('/api/v1/plans', { body });
      showSuccess(t('plans.saved'));
      onDone();
    },
  });

  return (
    <Form form={form}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('description')} {...form.getInputProps('description')} />
      <ModuleChecks required {...form.getInputProps('moduleIds')} />
      <PricingFields form={form} />
      <CurrencyInput
        label={t('plans.customReport')}
        description={t('plans.customReportHint')}
        allowNegative={false}
        {...form.getInputProps('customReportPrice')}
      />
      <Switch
        label={t('offered')}
        description={t('offeredHint')}
        {...form.getInputProps('offered', { type: 'checkbox' })}
      />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
