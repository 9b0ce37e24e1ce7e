import { TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import type { SearchOption } from '../../../platform/web/inputs/search-select.tsx';
import { SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { formatMoney } from '../../../rules/money.ts';
import { SixDigitsInput } from '../../identity/web/code-inputs.tsx';
import { transferInput } from '../schemas.ts';
import { newKey } from './balance.ts';

async function findEnds(search: string | undefined): Promise<SearchOption[]> {
  const { items } = await bodyOf(client.GET('/api/v1/transfer-ends', { params: { query: { search } } }));
  return items.map(({ kind, id, name, amount }) => ({
    value: `${kind} ${id}`,
    label: name,
    detail: formatMoney(amount),
  }));
}

function endOf(value: string | null): { kind: string; id: string } | null {
  const [kind, id] = value?.split(' ') ?? [];
  return kind && id ? { kind, id } : null;
}

export function TransferForm({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation('balances');
  // The same for every try, so that sending again after a lost answer moves nothing more.
  const [idempotencyKey] = useState(newKey);
  const form = useZodForm({
    schema: transferInput,
    secret: true,
    initialValues: {
      from: null as string | null,
      to: null as string | null,
      amount: null as number | null,
      note: '',
      code: '',
    },
    prepare: (values) => ({ ...values, idempotencyKey, from: endOf(values.from), to: endOf(values.to) }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/transfers', { body });
      showSuccess(
        t(body.from.kind === 'card' ? 'transfer.held' : 'transfer.done', { amount: formatMoney(body.amount) }),
      );
      onDone();
    },
  });
  const [fromCard, toCard] = [form.values.from, form.values.to].map((value) => endOf(value)?.kind === 'card');
  return (
    <Form form={form}>
      <SearchSelect label={t('transfer.from')} required find={findEnds} {...form.getInputProps('from')} />
      <SearchSelect label={t('transfer.to')} required find={findEnds} {...form.getInputProps('to')} />
      {fromCard && <Notice tone="warning">{t('transfer.cardNote')}</Notice>}
      {toCard && !fromCard && <Notice tone="info">{t('transfer.toCardNote')}</Notice>}
      <CurrencyInput label={t('amount')} required {...form.getInputProps('amount')} />
      <TextInput label={t('transfer.note')} {...form.getInputProps('note')} />
      <SixDigitsInput
        label={t('transfer.code')}
        description={t('transfer.codeHint')}
        required
        {...form.getInputProps('code')}
      />
      <FormActions form={form} submitLabel={t('transfer.open')} onCancel={onDone} />
    </Form>
  );
}
