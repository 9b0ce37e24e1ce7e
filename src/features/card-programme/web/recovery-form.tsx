import { Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { formatMoney } from '../../../rules/money.ts';
import { recoveryInput } from '../schemas.ts';
import type { Instruction } from './programme.ts';

export function RecoveryForm({ withdrawal, onDone }: { withdrawal: Instruction; onDone: () => void }): ReactElement {
  const { t } = useTranslation('card-programme');
  const { id, serial } = withdrawal;
  const amount = withdrawal.amount ?? 0;
  const form = useZodForm({
    schema: recoveryInput,
    // Blank, and not the amount asked for, so that nobody confirms it without reading the issuer's answer.
    initialValues: { recovered: null as number | null, reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/card-programme/instructions/{id}/confirmation', { params: { path: { id } }, body });
      showSuccess(t('issuer.confirmed'));
      onDone();
    },
  });
  const spent = amount - (form.values.recovered ?? amount);
  return (
    <Form form={form}>
      <Text size="sm" c="dimmed">
        {t('issuer.confirmHint', { amount: formatMoney(amount), serial })}
      </Text>
      <CurrencyInput
        label={t('issuer.recovered')}
        description={t('issuer.recoveredHint')}
        allowNegative={false}
        required
        data-autofocus
        {...form.getInputProps('recovered')}
      />
      {spent > 0 && <Notice tone="info">{t('issuer.spent', { amount: formatMoney(spent) })}</Notice>}
      <TextInput
        label={t('issuer.reason')}
        description={t('issuer.reasonHint')}
        required
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={t('issuer.confirmTitle')} onCancel={onDone} />
    </Form>
  );
}
