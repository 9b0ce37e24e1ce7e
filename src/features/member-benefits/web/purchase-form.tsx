import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { dayOf } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { MemberSelect } from '../../association/web/member-select.tsx';
import { purchaseInput } from '../schemas.ts';
import { findPartners } from './find-partners.ts';

export function PurchaseForm({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: purchaseInput,
    initialValues: { membershipId: null, agreementId: null, receipt: '', day: dayOf(new Date()), amount: null },
    onSubmit: async (body) => {
      const { amount } = await bodyOf(client.POST('/api/v1/cashback-earnings', { body }));
      showSuccess(t('earning.credited', { amount: formatMoney(amount) }));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <MemberSelect label={t('member')} required {...form.getInputProps('membershipId')} />
      <SearchSelect label={t('agreement.name')} required find={findPartners} {...form.getInputProps('agreementId')} />
      <TextInput
        label={t('earning.receipt')}
        description={t('earning.receiptHint')}
        required
        {...form.getInputProps('receipt')}
      />
      <FieldRow>
        <DayInput label={t('earning.day')} required {...form.getInputProps('day')} />
        <CurrencyInput
          label={t('earning.purchaseAmount')}
          required
          allowNegative={false}
          {...form.getInputProps('amount')}
        />
      </FieldRow>
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
