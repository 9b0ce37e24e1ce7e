import { Select, Text, TextInput, Title } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { PhoneInput, ZipInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { accountTypes, maritalStatuses, pixKeyTypes, states } from '../../../rules/worker.ts';
import type { MemberForm } from '../schemas.ts';

type Details = MemberForm['details'];
type Field = keyof Details;
type ChoiceValue = NonNullable<Details['maritalStatus' | 'accountType' | 'pixKeyType']>;

const selects: readonly string[] = ['maritalStatus', 'state', 'accountType', 'pixKeyType'];

/** Blank is null for a select, and `''` for the rest. */
export const detailsValues = (details: Details): Record<string, string | null> =>
  Object.fromEntries(
    Object.entries(details).map(([field, value]) => [field, value ?? (selects.includes(field) ? null : '')]),
  );

export function DetailsFields({ inputProps }: { inputProps: (field: Field) => GetInputPropsReturnType }): ReactElement {
  const { t } = useTranslation(['association', 'workers']);
  const field = (name: Field): GetInputPropsReturnType & { label: string; size: 'md' } => ({
    label: t(`field.${name}`),
    size: 'md',
    ...inputProps(name),
  });
  const choices = (values: readonly ChoiceValue[]): { value: string; label: string }[] =>
    values.map((value) => ({ value, label: t(`workers:choice.${value}`) }));
  return (
    <>
      <FieldRow columns={3}>
        <TextInput required {...field('rg')} />
        <TextInput {...field('birthplace')} />
        <Select required data={choices(maritalStatuses)} {...field('maritalStatus')} />
      </FieldRow>
      <FieldRow columns={3}>
        <TextInput type="email" autoComplete="email" {...field('email')} />
        <PhoneInput {...field('cellPhone')} />
        <PhoneInput {...field('homePhone')} />
      </FieldRow>
      <FieldRow columns={3}>
        <ZipInput required {...field('zip')} />
        <TextInput required {...field('street')} />
        <TextInput required {...field('streetNumber')} />
        <TextInput {...field('complement')} />
        <TextInput required {...field('neighborhood')} />
        <TextInput required {...field('city')} />
        <Select required searchable data={states} {...field('state')} />
      </FieldRow>
      <div>
        <Title order={3}>{t('form.bank')}</Title>
        <Text size="sm" c="dimmed">
          {t('form.bankHint')}
        </Text>
      </div>
      <FieldRow>
        <TextInput inputMode="numeric" placeholder="001" maxLength={3} {...field('bankNumber')} />
        <TextInput placeholder="1234" {...field('agency')} />
        <TextInput placeholder="12345-6" {...field('account')} />
        <Select clearable data={choices(accountTypes)} {...field('accountType')} />
        <Select clearable data={choices(pixKeyTypes)} {...field('pixKeyType')} />
        <TextInput {...field('pixKey')} />
      </FieldRow>
    </>
  );
}
