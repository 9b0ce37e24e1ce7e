import { Switch, TagsInput, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { CpfInput, PhoneInput, TaxIdInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatPhone } from '../../../rules/identity.ts';
import { PayerAddressFields } from '../../boletos/web/payer-address-fields.tsx';
import { ResellerSelect } from '../../resellers/web/reseller-select.tsx';
import { formatCnae } from '../schemas.ts';
import type { Account } from './account.ts';

type AnyForm = UseFormReturnType<Record<string, unknown>>;

interface Fields {
  errors: AnyForm['errors'];
  getInputProps(path: string, options?: { type: 'checkbox' }): ReturnType<AnyForm['getInputProps']>;
}

type Typed = 'name' | 'billingName' | 'taxId' | 'financeName' | 'financeEmail' | 'financePhone';
export type AccountValues = Record<Typed, string> & {
  cnaes: string[];
  resellerId: string | null;
  hasAddress: boolean;
  address: Record<keyof NonNullable<Account['address']>, string | null>;
};

export function accountValues(account?: Account): AccountValues {
  const blank = { zip: '', street: '', streetNumber: '', district: '', city: '', state: null };
  return {
    name: account?.name ?? '',
    billingName: account?.billingName ?? '',
    taxId: account?.taxId ?? '',
    cnaes: account?.cnaes.map(formatCnae) ?? [],
    financeName: account?.financeName ?? '',
    financeEmail: account?.financeEmail ?? '',
    financePhone: formatPhone(account?.financePhone ?? ''),
    resellerId: account?.reseller?.id ?? null,
    hasAddress: Boolean(account?.address),
    address: { ...blank, ...account?.address, complement: account?.address?.complement ?? '' },
  };
}

export const withAddressIfAny = (values: AccountValues): object => ({
  ...values,
  address: values.hasAddress ? values.address : null,
});

interface AccountFieldsProps {
  form: Fields & { values: AccountValues; submission: { faultyFields: string[] } };
  resellerName?: string | undefined;
}

export function AccountFields({ form, resellerName }: AccountFieldsProps): ReactElement {
  // The address has its own words: fetched only when it is switched on, they would blank the form meanwhile.
  const { t } = useTranslation(['customer-accounts', 'boletos']);
  const choosesReseller = usePermission('resellers.view');
  const faultyCnae = form.values.cnaes.find((_cnae, at) => form.submission.faultyFields.includes(`cnaes.${at}`));
  return (
    <>
      <TextInput
        label={t('name')}
        description={t('nameHint')}
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <FieldRow>
        <TextInput label={t('billingName')} required {...form.getInputProps('billingName')} />
        <TaxIdInput label={t('taxId')} required {...form.getInputProps('taxId')} />
      </FieldRow>
      <TagsInput
        label={t('cnaes')}
        description={t('cnaesHint')}
        splitChars={[',', ';', ' ']}
        {...form.getInputProps('cnaes')}
        error={faultyCnae ? t('faultyCnae', { cnae: faultyCnae }) : form.errors.cnaes}
      />
      {choosesReseller && (
        <ResellerSelect placeholder={t('direct')} initialLabel={resellerName} {...form.getInputProps('resellerId')} />
      )}
      <TextInput label={t('finance.title')} {...form.getInputProps('financeName')} />
      <FieldRow>
        <TextInput label={t('finance.email')} type="email" {...form.getInputProps('financeEmail')} />
        <PhoneInput label={t('finance.phone')} {...form.getInputProps('financePhone')} />
      </FieldRow>
      <Switch
        label={t('address.give')}
        description={t('address.hint')}
        {...form.getInputProps('hasAddress', { type: 'checkbox' })}
      />
      {form.values.hasAddress && <PayerAddressFields form={form} />}
    </>
  );
}

export function AdministratorFields({ form, prefix = '' }: { form: Fields; prefix?: string }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  return (
    <>
      <FieldRow>
        <TextInput label={t('administrator.name')} required {...form.getInputProps(`${prefix}name`)} />
        <CpfInput label={t('administrator.cpf')} required {...form.getInputProps(`${prefix}cpf`)} />
      </FieldRow>
      <TextInput label={t('administrator.email')} type="email" required {...form.getInputProps(`${prefix}email`)} />
    </>
  );
}
