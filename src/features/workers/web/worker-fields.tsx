import { Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { CpfInput, PhoneInput, PisInput, ZipInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { states } from '../../../rules/worker.ts';
import { ChoiceField, CountField, FieldGroup, type RecordForm, useFieldProps, YesNoField } from './form-parts.tsx';

export function IdentityFields({ form }: { form: RecordForm }): ReactElement {
  const { t } = useTranslation('workers');
  const field = useFieldProps(form);
  return (
    <FieldGroup title={t('section.identity')}>
      <FieldRow>
        <TextInput {...field('name')} required data-autofocus autoComplete="off" />
        <CpfInput {...field('cpf')} required />
      </FieldRow>
      <FieldRow columns={3}>
        <TextInput {...field('email')} type="email" autoComplete="off" />
        <PhoneInput {...field('cellPhone')} />
        <PhoneInput {...field('homePhone')} placeholder="(00) 0000-0000" />
      </FieldRow>
    </FieldGroup>
  );
}

interface PersonalFieldsProps {
  form: RecordForm;
  sensitive: boolean;
  raceDeclared?: boolean;
}

export function PersonalFields({ form, sensitive, raceDeclared }: PersonalFieldsProps): ReactElement {
  const { t } = useTranslation('workers');
  const field = useFieldProps(form);
  return (
    <>
      <FieldGroup title={t('section.personal')}>
        <FieldRow columns={3}>
          <DayInput {...field('birthDate')} />
          <TextInput {...field('birthplace')} />
          <ChoiceField form={form} field="sex" />
          <ChoiceField form={form} field="maritalStatus" />
          <CountField {...field('dependents')} />
          <YesNoField form={form} field="apprentice" />
        </FieldRow>
        <FieldRow>
          <TextInput {...field('motherName')} />
          <TextInput {...field('fatherName')} />
          {sensitive && (
            <>
              <ChoiceField
                form={form}
                field="race"
                disabled={raceDeclared}
                description={raceDeclared && t('raceDeclared')}
              />
              <YesNoField form={form} field="disability" />
            </>
          )}
        </FieldRow>
      </FieldGroup>
      <FieldGroup title={t('section.documents')}>
        <FieldRow>
          <TextInput {...field('rg')} />
          <PisInput {...field('pis')} />
          <TextInput {...field('ctps')} />
          <TextInput {...field('integrationId')} />
        </FieldRow>
      </FieldGroup>
      <FieldGroup title={t('section.address')}>
        <TextInput {...field('street')} autoComplete="off" />
        <FieldRow columns={3}>
          <TextInput {...field('streetNumber')} />
          <TextInput {...field('complement')} />
          <TextInput {...field('neighborhood')} />
          <ZipInput {...field('zip')} />
          <TextInput {...field('city')} autoComplete="off" />
          <Select {...field('state')} value={field('state').value || null} data={states} searchable clearable />
        </FieldRow>
      </FieldGroup>
    </>
  );
}
