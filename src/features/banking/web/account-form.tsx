import { Checkbox, Fieldset, NumberInput, Select, Stack, TextInput } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { layoutOfBank, paymentTypes, usualVersions } from '../../../formats/cnab/orders.ts';
import { client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { ZipInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { bankName, formatAccount, formatAgency, itau } from '../../../rules/banking/bank-account.ts';
import { pixKeyTypes, states } from '../../../rules/worker.ts';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { newPayingAccountInput } from '../schemas.ts';
import type { PayingAccount } from './banking.ts';

const optionalNumbers = ['nextSequence', 'firstOurNumber', 'lastOurNumber'] as const;
const typedAsText = [
  'name',
  'bank',
  'agreement',
  'layoutVersion',
  'street',
  'streetNumber',
  'complement',
  'district',
  'city',
  'zip',
  'wallet',
  'pixKey',
] as const;

function valuesOf(account: PayingAccount | undefined): Record<string, string | number | boolean | null> {
  return {
    ...Object.fromEntries([...typedAsText, ...optionalNumbers].map((field) => [field, account?.[field] ?? ''])),
    companyId: account?.companyId ?? null,
    agency: account ? formatAgency(account) : '',
    account: account ? formatAccount(account) : '',
    state: account?.state ?? null,
    transferType: account?.transferType ?? '98',
    pixKeyType: account?.pixKeyType ?? null,
    active: account?.active ?? true,
  };
}

export function AccountForm({
  account,
  onDone,
}: {
  account?: PayingAccount | undefined;
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation(['banking', 'common']);
  const form = useZodForm({
    schema: newPayingAccountInput,
    initialValues: valuesOf(account),
    prepare: (values) => ({
      ...values,
      // A remittance may be made while the form is open, so an untouched number is not sent.
      nextSequence: values.nextSequence === account?.nextSequence ? '' : values.nextSequence,
      ...(values.bank !== itau && { wallet: '', firstOurNumber: '', lastOurNumber: '' }),
    }),
    async onSubmit({ companyId, nextSequence, ...fields }) {
      const body = { ...fields, ...(nextSequence && { nextSequence }) };
      if (account) await client.PUT('/api/v1/paying-accounts/{id}', { params: { path: { id: account.id } }, body });
      else await client.POST('/api/v1/paying-accounts', { body: { ...body, companyId } });
      showSuccess(t(account ? 'common:changed' : 'accounts.added'));
      onDone();
    },
  });
  const bank = String(form.values.bank).padStart(3, '0');
  const field = (
    name:
      | (typeof typedAsText | typeof optionalNumbers)[number]
      | 'agency'
      | 'account'
      | 'state'
      | 'transferType'
      | 'pixKeyType',
  ) => ({
    label: t(`field.${name}`),
    ...form.getInputProps(name),
  });
  const whole = { allowDecimal: false, allowNegative: false, hideControls: true };

  return (
    <Form form={form}>
      {account ? (
        <Notice tone="neutral">{t('accounts.filesStay')}</Notice>
      ) : (
        <CompanySelect required {...form.getInputProps('companyId')} />
      )}
      <TextInput required data-autofocus {...field('name')} />
      <TextInput
        required
        inputMode="numeric"
        maxLength={3}
        description={bankName(bank) ?? t('field.bankHint')}
        {...field('bank')}
      />
      <FieldRow>
        <TextInput required {...field('agency')} />
        <TextInput required placeholder="12345-6" {...field('account')} />
      </FieldRow>
      <Fields legend={`${t('field.payments')}: ${t(`layout.${layoutOfBank(bank)}`)}`}>
        {bank !== itau && <TextInput required maxLength={20} {...field('agreement')} />}
        <FieldRow>
          <TextInput
            inputMode="numeric"
            maxLength={3}
            placeholder={usualVersions[layoutOfBank(bank)]}
            {...field('layoutVersion')}
          />
          <NumberInput {...whole} placeholder="1" {...field('nextSequence')} />
        </FieldRow>
        <Select
          description={t('field.transferTypeHint')}
          data={paymentTypes.map((value) => ({ value, label: t(`transferType.${value}`) }))}
          allowDeselect={false}
          {...field('transferType')}
        />
      </Fields>
      <Fields legend={t('field.address')}>
        <TextInput required {...field('street')} />
        <FieldRow>
          <TextInput {...field('streetNumber')} />
          <TextInput {...field('complement')} />
        </FieldRow>
        <FieldRow>
          <TextInput {...field('district')} />
          <ZipInput required {...field('zip')} />
        </FieldRow>
        <FieldRow>
          <TextInput required {...field('city')} />
          <Select required searchable data={states} {...field('state')} />
        </FieldRow>
      </Fields>
      <Fields legend={t('field.receiving')}>
        {bank === itau && (
          <>
            <TextInput inputMode="numeric" maxLength={3} description={t('field.walletHint')} {...field('wallet')} />
            <FieldRow>
              <NumberInput {...whole} {...field('firstOurNumber')} />
              <NumberInput {...whole} {...field('lastOurNumber')} />
            </FieldRow>
          </>
        )}
        <FieldRow>
          <Select
            data={pixKeyTypes.map((value) => ({ value, label: t(`keyType.${value}`) }))}
            {...field('pixKeyType')}
          />
          <TextInput {...field('pixKey')} />
        </FieldRow>
      </Fields>
      {account && <Checkbox label={t('field.active')} {...form.getInputProps('active', { type: 'checkbox' })} />}
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

function Fields({ legend, children }: { legend: string; children: ReactNode }): ReactElement {
  return (
    <Fieldset legend={legend} miw={0}>
      <Stack gap="sm">{children}</Stack>
    </Fieldset>
  );
}
