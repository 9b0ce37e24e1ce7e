import { MultiSelect, NumberInput, Switch, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { PhoneInput, TaxIdInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { formatPhone } from '../../../rules/identity.ts';
import { wholeCatalogue } from '../../plans/web/catalogue.ts';
import { ModuleChecks } from '../../plans/web/module-checks.tsx';
import { resellerInput } from '../schemas.ts';
import type { Reseller } from './reseller.ts';

interface ResellerFormProps {
  reseller?: Reseller;
  onSaved: (id: string) => void;
  onCancel: () => void;
}

const idsOf = (records: { id: string }[] = []): string[] => records.map(({ id }) => id);
const optionOf = ({ id, name }: { id: string; name: string }): { value: string; label: string } => ({
  value: id,
  label: name,
});

export function ResellerForm({ reseller, onSaved, onCancel }: ResellerFormProps): ReactElement {
  const { t } = useTranslation('resellers');
  const plans = api.useQuery('get', '/api/v1/plans', wholeCatalogue).data?.items ?? [];
  const people = api.useQuery('get', '/api/v1/reseller-people').data?.items ?? [];
  const form = useZodForm({
    schema: resellerInput,
    initialValues: {
      name: reseller?.name ?? '',
      taxId: reseller?.taxId ?? '',
      email: reseller?.email ?? '',
      phone: formatPhone(reseller?.phone ?? ''),
      // Typed as a percentage.
      commissionBasisPoints: (reseller ? reseller.commissionBasisPoints / 100 : '') as number | string,
      personIds: idsOf(reseller?.people),
      planIds: idsOf(reseller?.plans),
      moduleIds: idsOf(reseller?.modules),
      active: reseller?.active ?? true,
    },
    prepare: ({ commissionBasisPoints: percent, ...values }) => ({
      ...values,
      commissionBasisPoints: percent === '' ? null : Math.round(Number(percent) * 100),
    }),
    async onSubmit(body) {
      const { id } = reseller
        ? await bodyOf(client.PUT('/api/v1/resellers/{id}', { params: { path: { id: reseller.id } }, body }))
        : await bodyOf(client.POST('/api/v1/resellers', { body }));
      showSuccess(t('saved'));
      onSaved(id);
    },
  });

  function choosePlans(planIds: string[]): void {
    const added = plans.filter(({ id }) => planIds.includes(id) && !form.values.planIds.includes(id));
    const moduleIds = [...new Set([...form.values.moduleIds, ...added.flatMap(({ modules }) => idsOf(modules))])];
    form.setValues({ planIds, moduleIds });
  }

  return (
    <Form form={form}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <FieldRow>
        <TaxIdInput label={t('taxId')} required {...form.getInputProps('taxId')} />
        <NumberInput
          label={t('commission')}
          required
          suffix="%"
          min={0}
          max={100}
          clampBehavior="strict"
          decimalScale={2}
          decimalSeparator=","
          allowNegative={false}
          hideControls
          {...form.getInputProps('commissionBasisPoints')}
        />
        <TextInput label={t('email')} type="email" {...form.getInputProps('email')} />
        <PhoneInput label={t('phone')} {...form.getInputProps('phone')} />
      </FieldRow>
      <MultiSelect
        label={t('people')}
        description={t('peopleHint')}
        data={people.filter(({ resellerId }) => !resellerId || resellerId === reseller?.id).map(optionOf)}
        nothingFoundMessage={t('nobodyFree')}
        {...form.getInputProps('personIds')}
      />
      <MultiSelect
        label={t('plans')}
        data={plans.map(optionOf)}
        {...form.getInputProps('planIds')}
        onChange={choosePlans}
      />
      <ModuleChecks label={t('modules')} {...form.getInputProps('moduleIds')} />
      <Switch
        label={t('active')}
        description={t('activeHint')}
        {...form.getInputProps('active', { type: 'checkbox' })}
      />
      <FormActions form={form} onCancel={onCancel} />
    </Form>
  );
}
