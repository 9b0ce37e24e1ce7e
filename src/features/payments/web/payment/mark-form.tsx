import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { type Mark, markInput, type PaymentSummary } from '../../schemas.ts';
import { today } from '../days.ts';

const usualPath = '/api/v1/payments/{id}/marks';

interface MarkFormProps {
  path?: typeof usualPath | '/api/v1/loan-payout-payments/{id}/marks';
  payment: PaymentSummary;
  state: Mark;
  onDone: () => void;
}

export function MarkForm({
  payment: { id, paymentDate },
  state,
  path = usualPath,
  onDone,
}: MarkFormProps): ReactElement {
  const { t } = useTranslation('payments');
  const form = useZodForm({
    schema: markInput,
    initialValues: { reason: '', paidOn: paymentDate < today() ? paymentDate : today() },
    prepare: ({ reason, paidOn }) => ({ state, reason, ...(state === 'paid' && { paidOn }) }),
    async onSubmit(body) {
      await client.POST(path, { params: { path: { id } }, body });
      onDone();
    },
  });
  return (
    <Form form={form}>
      {state === 'paid' && <DayInput label={t('field.paidOn')} required {...form.getInputProps('paidOn')} />}
      <Textarea
        label={t('field.reason')}
        description={t('act.reasonHint')}
        required
        rows={3}
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={t(`mark.${state}`)} danger={state !== 'paid'} onCancel={onDone} />
    </Form>
  );
}
