import { Checkbox, NativeSelect, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { FieldRow, Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatMoney, sum } from '../../../../rules/money.ts';
import { loanLinks } from '../../links.ts';
import { type PayoutsDue, payoutInput } from '../../schemas.ts';

export function PrepareForm({
  due: { loans, payingAccounts, suggestedDate },
  onCancel,
}: {
  due: PayoutsDue;
  onCancel: () => void;
}): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  const go = useGo();
  const form = useZodForm({
    schema: payoutInput,
    initialValues: {
      loanIds: loans.map(({ id }) => id),
      payingAccountId: payingAccounts[0]?.id ?? '',
      paymentDate: suggestedDate,
    },
    onSubmit: async (body) => go(loanLinks.payout(await bodyOf(client.POST('/api/v1/loan-payouts', { body })))),
  });
  const { loanIds, paymentDate } = form.getValues();
  const chosen = loans.filter(({ id }) => loanIds.includes(id));
  const late = chosen.filter(({ payoutOn }) => payoutOn < paymentDate).length;
  return (
    <Form form={form}>
      <Checkbox.Group label={t('payouts.loans')} required {...form.getInputProps('loanIds')}>
        <Stack gap="xs" mt="xs">
          {loans.map(({ id, code, memberName, amount, payoutOn }) => (
            <Checkbox
              key={id}
              value={id}
              label={`${memberName} · ${formatMoney(amount)}`}
              description={`${code} · ${t('field.payoutOn')} ${formatDay(payoutOn)}`}
            />
          ))}
        </Stack>
      </Checkbox.Group>
      <FieldRow>
        <NativeSelect
          label={t('payments:field.payingAccount')}
          required
          data={payingAccounts.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('payingAccountId')}
        />
        <DayInput label={t('payments:field.paymentDate')} required {...form.getInputProps('paymentDate')} />
      </FieldRow>
      {late > 0 && <Notice tone="warning">{t('payouts.late', { count: late })}</Notice>}
      <FormActions
        form={form}
        submitLabel={t('payouts.submit', { amount: formatMoney(sum(chosen.map(({ amount }) => amount))) })}
        onCancel={onCancel}
      />
    </Form>
  );
}
