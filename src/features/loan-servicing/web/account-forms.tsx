import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { type Account, refundInput, writeOffInput } from '../schemas.ts';

interface AccountFormProps {
  account: Account;
  onDone: () => void;
}

export function RefundForm({ account: { id, owedBack }, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const form = useZodForm({
    schema: refundInput,
    initialValues: { amount: owedBack, paidOn: '', reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/loan-accounts/{id}/refunds', { params: { path: { id } }, body });
      showSuccess(t('refund.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <CurrencyInput label={t('amount')} required {...form.getInputProps('amount')} />
        <DayInput label={t('day')} required data-autofocus {...form.getInputProps('paidOn')} />
      </FieldRow>
      <Textarea
        label={t('refund.reason')}
        description={t('refund.reasonHint')}
        required
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={t('refund.open')} onCancel={onDone} />
    </Form>
  );
}

export function WriteOffForm({ account: { id }, onDone }: AccountFormProps): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const form = useZodForm({
    schema: writeOffInput,
    initialValues: { reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/loan-accounts/{id}/write-off', { params: { path: { id } }, body });
      showSuccess(t('writeOff.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t('writeOff.reason')} required data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('writeOff.open')} onCancel={onDone} />
    </Form>
  );
}
