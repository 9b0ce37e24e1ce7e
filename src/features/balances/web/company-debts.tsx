import { Button, Group, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf, ResponseOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney, sum } from '../../../rules/money.ts';
import { debtPaymentInput } from '../schemas.ts';
import type { Balance } from './balance.ts';
import { FundingDetails } from './funding-details.tsx';
import { FundingForm } from './funding-form.tsx';

interface Owed {
  ids: string[];
  total: number;
}

function PaymentForm({
  owed,
  balances,
  onDone,
}: {
  owed: Owed;
  balances: Balance[];
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation('balances');
  const form = useZodForm({
    schema: debtPaymentInput,
    initialValues: { balanceId: (balances.find(({ amount }) => amount >= owed.total) ?? balances[0])?.id ?? null },
    prepare: (values) => ({ ...values, debtIds: owed.ids }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/debt-payments', { body });
      showSuccess(t('debts.paid'));
      onDone();
    },
  });
  const data = balances.map(({ id, name, amount }) => ({ value: id, label: `${name} · ${formatMoney(amount)}` }));
  return (
    <Form form={form}>
      <Select label={t('balance')} required allowDeselect={false} data={data} {...form.getInputProps('balanceId')} />
      <FormActions form={form} submitLabel={t('debts.pay', { amount: formatMoney(owed.total) })} onCancel={onDone} />
    </Form>
  );
}

interface CompanyDebtsProps {
  debts: ItemOf<'/api/v1/debts'>[];
  /** The company's, the general one first. */
  balances: Balance[];
  options: ResponseOf<'get', '/api/v1/funding-options'> | undefined;
}

export function CompanyDebts({ debts, balances, options }: CompanyDebtsProps): ReactElement {
  const { t } = useTranslation('balances');
  // Each dialog keeps what was owed when it opened, so that nothing charged since is paid unseen.
  const paying = useDialog<Owed>();
  const asking = useDialog<Owed>();
  const viewing = useDialog<string>();
  const mayPay = usePermission('debts.pay');
  const mayAsk = usePermission('balances.fund') && Boolean(options?.methods.length);
  const owed = { ids: debts.map(({ id }) => id), total: sum(debts.map(({ amount }) => amount)) };

  return (
    <Section title={balances[0]?.companyName} description={t('debts.total', { amount: formatMoney(owed.total) })}>
      <Rows
        label={`${t('debts.title')}: ${balances[0]?.companyName}`}
        items={debts}
        columns={[
          { header: t('debts.what'), cell: (debt) => debt.description },
          { header: t('debts.day'), cell: (debt) => formatDay(debt.day), nowrap: true },
          { header: t('amount'), cell: (debt) => <Money value={debt.amount} />, align: 'right' },
        ]}
      />
      {mayPay && (
        <Group gap="xs" justify="flex-end">
          {mayAsk && (
            <Button variant="default" onClick={() => asking.open(owed)}>
              {t('debts.byBoleto')}
            </Button>
          )}
          <Button variant="default" onClick={() => paying.open(owed)}>
            {t('debts.fromBalance')}
          </Button>
        </Group>
      )}
      <Dialog dialog={paying} title={t('debts.fromBalance')}>
        {paying.subject && <PaymentForm owed={paying.subject} balances={balances} onDone={paying.close} />}
      </Dialog>
      <Dialog dialog={asking} title={t('debts.byBoleto')} description={t('debts.byBoletoHint')} size="lg">
        {options && (
          <FundingForm
            balances={balances}
            options={options}
            debts={asking.subject}
            onIssued={viewing.open}
            onCancel={asking.close}
          />
        )}
      </Dialog>
      <Dialog dialog={viewing} title={t('funding.title')} size="lg">
        {viewing.subject && <FundingDetails id={viewing.subject} />}
      </Dialog>
    </Section>
  );
}
