import { Radio, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { boletoAmountField } from '../../boletos/schemas.ts';
import { type AccountDetail, chargeInput, type Purpose, type Quote } from '../schemas.ts';
import { QuoteFigures } from './quote-figures.tsx';

function PartialQuote({ id, amount }: { id: string; amount: number }): ReactElement {
  const query = api.useQuery('get', '/api/v1/loan-accounts/{id}/quote', {
    params: { path: { id }, query: { purpose: 'partial', amount } },
  });
  return <Loaded query={query}>{(quote) => <QuoteFigures quote={quote} />}</Loaded>;
}

interface ChargeFormProps {
  account: AccountDetail;
  onIssued: (id: string) => void;
  onCancel: () => void;
}

export function ChargeForm({ account: { id, quotes, methods }, onIssued, onCancel }: ChargeFormProps): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const quoteFor = (wanted: Purpose): Quote | undefined => quotes.find(({ purpose }) => purpose === wanted);
  const form = useZodForm({
    schema: chargeInput,
    initialValues: {
      purpose: (quoteFor('arrears') ? 'arrears' : 'full') as Purpose,
      amount: null as number | null,
      method: methods.at(-1) ?? null,
    },
    prepare: (values) => ({ ...values, amount: quoteFor(values.purpose)?.amount ?? values.amount }),
    onSubmit: async (body) => {
      const request = client.POST('/api/v1/loan-accounts/{id}/charges', { params: { path: { id } }, body });
      onIssued((await bodyOf(request)).id);
    },
  });
  const [typed] = useDebouncedValue(form.values.amount, 400);
  const partial = boletoAmountField.safeParse(typed).data;
  const quote = quoteFor(form.values.purpose);
  const offered = quotes.filter(({ purpose, amount }) => purpose !== 'next' || amount !== quoteFor('full')?.amount);

  return (
    <Form form={form}>
      <Radio.Group label={t('charge.what')} {...form.getInputProps('purpose')}>
        <Stack gap="sm" mt="xs">
          {[...offered.map(({ purpose }) => purpose), 'partial' as const].map((purpose) => (
            <Radio key={purpose} value={purpose} label={t(`purposes.${purpose}`)} />
          ))}
        </Stack>
      </Radio.Group>
      {!quote && (
        <CurrencyInput
          label={t('amount')}
          description={t('charge.partialHint')}
          required
          {...form.getInputProps('amount')}
        />
      )}
      <div aria-live="polite">
        {quote ? <QuoteFigures quote={quote} /> : partial && <PartialQuote id={id} amount={partial} />}
      </div>
      <Radio.Group label={t('charge.how')} {...form.getInputProps('method')}>
        <Stack gap="sm" mt="xs">
          {methods.map((method) => (
            <Radio key={method} value={method} label={t(`channels.${method}`)} description={t(`charge.${method}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <FormActions form={form} submitLabel={t('charge.submit')} onCancel={onCancel} />
    </Form>
  );
}
