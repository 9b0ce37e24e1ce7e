import { Button, Group, Select, Stack, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { pixKeyTypes } from '../../../rules/worker.ts';
import { Statement } from '../../ledger/web/statement.tsx';
import { payoutInput } from '../schemas.ts';

export function OwnCashback({ balance, canPayOut }: { balance: number; canPayOut: boolean }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/me/cashback/statement', { filters: ['period'] });
  const asking = useDialog();
  const payOut = canPayOut && (
    <Button size="md" onClick={() => asking.open()}>
      {t('payout.ask')}
    </Button>
  );
  return (
    <Stack>
      <Section title={t('cashback.own')} description={t('cashback.howToEarn')}>
        <Money value={balance} size="xl" fz={28} fw={650} />
        {payOut && <Group>{payOut}</Group>}
      </Section>
      <Statement list={list} />
      <Dialog dialog={asking} title={t('payout.ask')} description={t('payout.askHint')}>
        <PayoutForm balance={balance} onDone={asking.close} />
      </Dialog>
    </Stack>
  );
}

function PayoutForm({ balance, onDone }: { balance: number; onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: payoutInput,
    initialValues: { amount: balance, pixKeyType: 'cpf', pixKey: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/me/cashback-payouts', { body });
      showSuccess(t('request.sent'));
      onDone();
    },
  });
  const types = pixKeyTypes.map((value) => ({ value, label: t(`keyType.${value}`) }));
  return (
    <Form form={form}>
      <CurrencyInput label={t('amount')} size="md" required allowNegative={false} {...form.getInputProps('amount')} />
      <Select
        label={t('payout.keyType')}
        size="md"
        required
        allowDeselect={false}
        data={types}
        {...form.getInputProps('pixKeyType')}
      />
      <TextInput label={t('payout.key')} size="md" required autoComplete="off" {...form.getInputProps('pixKey')} />
      <FormActions form={form} size="md" submitLabel={t('payout.ask')} onCancel={onDone} />
    </Form>
  );
}
