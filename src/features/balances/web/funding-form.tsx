import { Fieldset, Select } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { PayerAddressFields } from '../../boletos/web/payer-address-fields.tsx';
import { fundingInput } from '../schemas.ts';
import { type Balance, newKey } from './balance.ts';

interface FundingFormProps {
  balances: Balance[];
  options: ResponseOf<'get', '/api/v1/funding-options'>;
  /** Fixes the amount, and the first balance as the one to fund. */
  debts?: { ids: string[]; total: number };
  onIssued: (id: string) => void;
  onCancel: () => void;
}

const blankAddress = {
  street: '',
  streetNumber: '',
  complement: '',
  district: '',
  city: '',
  state: null as string | null,
  zip: '',
};

export function FundingForm({ balances, options, debts, onIssued, onCancel }: FundingFormProps): ReactElement {
  const { t } = useTranslation(['balances', 'boletos']);
  const [idempotencyKey] = useState(newKey);
  const companyOf = (balanceId: string | null): string => balances.find(({ id }) => id === balanceId)?.companyId ?? '';
  function addressOf(balanceId: string | null): typeof blankAddress {
    const last = options.addresses[companyOf(balanceId)];
    return { ...blankAddress, ...last, complement: last?.complement ?? '' };
  }

  const first = balances[0]?.id ?? null;
  const form = useZodForm({
    schema: fundingInput,
    initialValues: {
      balanceId: first,
      method: options.methods[0] ?? null,
      amount: debts?.total ?? null,
      dueDate: '',
      address: addressOf(first),
    },
    prepare: ({ address, dueDate, ...values }) => ({
      ...{ ...values, idempotencyKey, debtIds: debts?.ids ?? [] },
      ...(values.method === 'boleto' && { address, dueDate }),
    }),
    onSubmit: async (body) => onIssued((await bodyOf(client.POST('/api/v1/fundings', { body }))).id),
  });

  function chooseBalance(id: string | null): void {
    if (companyOf(id) !== companyOf(form.values.balanceId)) form.setFieldValue('address', addressOf(id));
    form.setFieldValue('balanceId', id);
  }

  return (
    <Form form={form}>
      {!debts && (
        <Select
          label={t('balance')}
          required
          searchable={balances.length > 8}
          allowDeselect={false}
          data={balances.map(({ id, name, companyName }) => ({ value: id, label: `${name} · ${companyName}` }))}
          {...form.getInputProps('balanceId')}
          onChange={chooseBalance}
        />
      )}
      <FieldRow>
        <CurrencyInput
          label={t('amount')}
          required
          readOnly={Boolean(debts)}
          data-autofocus
          {...form.getInputProps('amount')}
        />
        <Select
          label={t('boletos:method')}
          required
          allowDeselect={false}
          data={options.methods.map((value) => ({ value, label: t(`boletos:methods.${value}`) }))}
          {...form.getInputProps('method')}
        />
      </FieldRow>
      {form.values.method === 'boleto' ? (
        <>
          <DayInput
            label={t('boletos:dueDate')}
            description={t('funding.dueHint')}
            {...form.getInputProps('dueDate')}
          />
          <Fieldset legend={t('funding.address')} variant="unstyled">
            <PayerAddressFields form={form} />
          </Fieldset>
        </>
      ) : (
        <Notice tone="info">{t('boletos:pixNote')}</Notice>
      )}
      <FormActions form={form} submitLabel={t('funding.submit')} onCancel={onCancel} />
    </Form>
  );
}
