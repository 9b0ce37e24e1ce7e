import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput, MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { dayOf } from '../../../rules/calendar.ts';
import { PartnerSelect } from '../../association/web/partner-select.tsx';
import { type FileDetail, fileInput, type Line, resultInput, transferInput } from '../schemas.ts';

export function FileForm({ onMade, onCancel }: { onMade: (id: string) => void; onCancel: () => void }): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const form = useZodForm({
    schema: fileInput,
    initialValues: { partnerId: null as string | null, period: dayOf(new Date()).slice(0, 7) },
    onSubmit: async (body) => {
      const { id } = await bodyOf(client.POST('/api/v1/deduction-files', { body }));
      showSuccess(t('make.done'));
      onMade(id);
    },
  });
  return (
    <Form form={form}>
      <PartnerSelect label={t('company')} required {...form.getInputProps('partnerId')} />
      <MonthInput label={t('period')} required {...form.getInputProps('period')} />
      <FormActions form={form} submitLabel={t('make.open')} onCancel={onCancel} />
    </Form>
  );
}

export function ResultForm({
  line: { id, asked, deducted },
  onDone,
}: {
  line: Line;
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const form = useZodForm({
    schema: resultInput,
    initialValues: { deducted: deducted ?? asked, reason: '' },
    onSubmit: async (body) => {
      await client.PUT('/api/v1/deduction-lines/{id}/result', { params: { path: { id } }, body });
      showSuccess(t('result.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <CurrencyInput label={t('deducted')} required data-autofocus {...form.getInputProps('deducted')} />
      <Textarea label={t('result.reason')} required {...form.getInputProps('reason')} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}

export function TransferForm({ file: { id, owed }, onDone }: { file: FileDetail; onDone: () => void }): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const form = useZodForm({
    schema: transferInput,
    initialValues: { paidOn: '', reason: '' },
    prepare: (values) => ({ ...values, amount: owed }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/deduction-files/{id}/transfers', { params: { path: { id } }, body });
      showSuccess(t('transfers.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput label={t('day')} required data-autofocus {...form.getInputProps('paidOn')} />
      <Textarea label={t('transfers.reason')} required {...form.getInputProps('reason')} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
