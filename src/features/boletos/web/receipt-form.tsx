import { Select, Text, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { type BoletoDetail, type ReceiptInput, receiptInput } from '../schemas.ts';

interface ReceiptFormProps {
  boleto: BoletoDetail;
  send: (body: ReceiptInput) => Promise<unknown>;
  onDone: () => void;
}

export function ReceiptForm({
  boleto: { can, reference, state, payerName },
  send,
  onDone,
}: ReceiptFormProps): ReactElement {
  const { t } = useTranslation('boletos');
  const form = useZodForm({
    schema: receiptInput,
    // The amount is typed from the statement, and never taken on trust from the charge.
    initialValues: { method: can.confirm.at(-1) ?? null, amount: null as number | null, paidOn: '', reason: '' },
    onSubmit: async (body) => {
      await send(body);
      showSuccess(t('confirm.done'));
      onDone();
    },
  });
  const methods = can.confirm.map((value) => ({ value, label: t(`methods.${value}`) }));
  return (
    <Form form={form}>
      <Text fw={560}>{payerName}</Text>
      <Notice tone="warning">{state === 'paid' ? t('confirm.again') : t('confirm.warning', { reference })}</Notice>
      <Select label={t('method')} required allowDeselect={false} data={methods} {...form.getInputProps('method')} />
      <FieldRow>
        <CurrencyInput label={t('confirm.amount')} required autoFocus {...form.getInputProps('amount')} />
        <DayInput label={t('confirm.paidOn')} required {...form.getInputProps('paidOn')} />
      </FieldRow>
      <Textarea
        label={t('confirm.reason')}
        description={t('confirm.reasonHint')}
        required
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={t('confirm.open')} onCancel={onDone} />
    </Form>
  );
}
