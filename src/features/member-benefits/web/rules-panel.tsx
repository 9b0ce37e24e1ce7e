import { Button, Group, Select, Stack, Switch, Text, TextInput } from '@mantine/core';
import { IconPercentage } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { formatRate, percentOf, rateOfPercent } from '../../../rules/rate.ts';
import { cashbackEvents, ruleInput } from '../schemas.ts';
import { ForceBadge, Term } from './badges.tsx';
import { findPartners } from './find-partners.ts';

type Rule = ItemOf<'/api/v1/cashback-rules'>;

export function RulesPanel(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/cashback-rules');
  const editing = useDialog<Rule | null>();
  const rewardOf = ({ rate, amount }: Rule): string => {
    if (!rate) return formatMoney(amount ?? 0);
    return amount ? t('rule.capped', { rate: formatRate(rate), cap: formatMoney(amount) }) : formatRate(rate);
  };
  return (
    <Stack>
      <Group justify="space-between">
        <Text size="sm" c="dimmed" maw={560}>
          {t('rule.hint')}
        </Text>
        <Button variant="default" onClick={() => editing.open(null)}>
          {t('rule.add')}
        </Button>
      </Group>
      <DataTable
        label={t('rule.title')}
        list={list}
        onRowClick={editing.open}
        columns={[
          { header: t('rule.name'), cell: (rule) => rule.name },
          { header: t('rule.event'), cell: ({ event, agreementName }) => agreementName ?? t(`event.${event}`) },
          { header: t('cashback.title'), cell: rewardOf },
          {
            header: t('term'),
            cell: ({ startsOn, endsOn }) => <Term startsOn={startsOn} endsOn={endsOn} />,
            nowrap: true,
            phone: 'wide',
          },
          { header: t('situation'), cell: ({ inForce }) => <ForceBadge inForce={inForce} /> },
        ]}
        empty={{ icon: IconPercentage, title: t('rule.empty'), description: t('rule.emptyNext') }}
      />
      <Dialog dialog={editing} title={t(editing.subject ? 'rule.edit' : 'rule.add')}>
        <RuleForm known={editing.subject} onDone={editing.close} />
      </Dialog>
    </Stack>
  );
}

const rateFrom = (typed: string): string => (/^\d+([.,]\d+)?$/.test(typed) ? rateOfPercent(typed) : typed);

function RuleForm({ known, onDone }: { known: Rule | null | undefined; onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: ruleInput,
    initialValues: {
      name: known?.name ?? '',
      event: known?.event ?? 'purchase',
      agreementId: known?.agreementId ?? null,
      rate: known?.rate ? percentOf(known.rate) : '',
      amount: known?.amount ?? null,
      startsOn: known?.startsOn ?? dayOf(new Date()),
      endsOn: known?.endsOn ?? '',
      active: known?.active ?? true,
    },
    prepare: (values) => ({ ...values, rate: values.event === 'purchase' ? rateFrom(values.rate.trim()) : null }),
    onSubmit: async (body) => {
      if (known) await client.PUT('/api/v1/cashback-rules/{id}', { params: { path: { id: known.id } }, body });
      else await client.POST('/api/v1/cashback-rules', { body });
      showSuccess(t('rule.saved'));
      onDone();
    },
  });
  const forPurchases = form.getValues().event === 'purchase';
  const events = cashbackEvents.map((value) => ({ value, label: t(`event.${value}`) }));
  return (
    <Form form={form}>
      <TextInput label={t('rule.name')} required data-autofocus {...form.getInputProps('name')} />
      <Select label={t('rule.event')} required allowDeselect={false} data={events} {...form.getInputProps('event')} />
      {forPurchases && (
        <SearchSelect
          label={t('agreement.name')}
          placeholder={t('rule.anyPartner')}
          clearable
          find={findPartners}
          initialLabel={known?.agreementName}
          {...form.getInputProps('agreementId')}
        />
      )}
      <FieldRow>
        {forPurchases && (
          <TextInput
            label={t('rule.rate')}
            required
            inputMode="decimal"
            rightSection="%"
            {...form.getInputProps('rate')}
          />
        )}
        <CurrencyInput
          label={t(forPurchases ? 'rule.cap' : 'amount')}
          required={!forPurchases}
          allowNegative={false}
          {...form.getInputProps('amount')}
        />
      </FieldRow>
      <FieldRow>
        <DayInput label={t('startsOn')} required {...form.getInputProps('startsOn')} />
        <DayInput label={t('endsOn')} {...form.getInputProps('endsOn')} />
      </FieldRow>
      <Switch label={t('active')} {...form.getInputProps('active', { type: 'checkbox' })} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
