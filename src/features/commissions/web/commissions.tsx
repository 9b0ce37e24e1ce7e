import { Button, Text, Textarea } from '@mantine/core';
import { IconPercentage } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { MonthFilter, SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../platform/web/list/use-selection.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney, sum } from '../../../rules/money.ts';
import { formatRate } from '../../../rules/rate.ts';
import { type Commission, commissionStates, payoutInput } from '../schemas.ts';
import { CommissionFigures } from './commission-figures.tsx';

function PayoutForm(props: { chosen: Commission[]; onDone: () => void; onCancel: () => void }): ReactElement {
  const { chosen, onDone, onCancel } = props;
  const { t } = useTranslation('commissions');
  const form = useZodForm({
    schema: payoutInput.omit({ commissionIds: true }),
    initialValues: { paidOn: '', note: '' },
    onSubmit: async (fields) => {
      await client.POST('/api/v1/commission-payouts', {
        body: { ...fields, commissionIds: chosen.map(({ id }) => id) },
      });
      showSuccess(t('pay.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text>{t('pay.total', { amount: formatMoney(sum(chosen.map(({ amount }) => amount))) })}</Text>
      <DayInput label={t('pay.paidOn')} required data-autofocus {...form.getInputProps('paidOn')} />
      <Textarea label={t('pay.note')} description={t('pay.noteHint')} required {...form.getInputProps('note')} />
      <FormActions form={form} submitLabel={t('pay.open')} onCancel={onCancel} />
    </Form>
  );
}

export function CommissionList({ resellerId }: { resellerId?: string }): ReactElement {
  const { t } = useTranslation('commissions');
  const list = useList('/api/v1/commissions', {
    filters: ['state', 'period'],
    query: resellerId ? { resellerId } : {},
    prefix: resellerId ? 'commissions.' : '',
  });
  const selection = useSelection(list.items, ({ can }) => can.pay);
  const paying = useDialog<Commission[]>();
  const pays = usePermission('commissions.pay');
  const states = commissionStates.map((value) => ({ value, label: t(`states.${value}`) }));

  return (
    <>
      <ListToolbar list={list}>
        <SelectFilter list={list} name="state" label={t('state')} options={states} />
        <MonthFilter list={list} name="period" label={t('period')} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        selection={pays ? selection : undefined}
        rowLabel={({ customerName, invoiceNumber }) => `${customerName}, ${t('invoice', { number: invoiceNumber })}`}
        columns={[
          { header: t('customer'), cell: ({ customerName }) => customerName },
          {
            header: t('period'),
            cell: ({ period, invoiceNumber }) =>
              `${period.slice(5)}/${period.slice(0, 4)} · ${t('invoice', { number: invoiceNumber })}`,
          },
          { header: t('earnedOn'), cell: ({ earnedOn }) => formatDay(earnedOn), nowrap: true },
          { header: t('base'), cell: ({ base }) => <Money value={base} />, align: 'right' },
          { header: t('rate'), cell: ({ rate }) => formatRate(rate), align: 'right' },
          { header: t('amount'), cell: ({ amount }) => <Money value={amount} fw={600} />, align: 'right' },
          {
            header: t('state'),
            phone: 'wide',
            cell: ({ state, paidOn, note }) => (
              <>
                <StatusBadge tone={state === 'paid' ? 'success' : 'warning'}>{t(`states.${state}`)}</StatusBadge>
                {paidOn && (
                  <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                    {formatDay(paidOn)} · {note}
                  </Text>
                )}
              </>
            ),
          },
        ]}
        empty={{ icon: IconPercentage, title: t('empty.title'), description: t('empty.next') }}
      />
      <BatchBar selection={selection}>
        <Button onClick={() => paying.open(selection.items)}>{t('pay.open')}</Button>
      </BatchBar>
      <Dialog dialog={paying} title={t('pay.open')} description={t('pay.description')}>
        <PayoutForm
          chosen={paying.subject ?? []}
          onCancel={paying.close}
          onDone={() => {
            selection.clear();
            paying.close();
          }}
        />
      </Dialog>
    </>
  );
}

/** A reseller's figures and a titled section of its commissions, for the administrator's page about it. */
export function Commissions({ resellerId }: { resellerId: string }): ReactElement | null {
  const { t } = useTranslation('commissions');
  if (!usePermission('commissions.view')) return null;
  return (
    <>
      <CommissionFigures resellerId={resellerId} />
      <Section title={t('title')} description={t('description')}>
        <CommissionList resellerId={resellerId} />
      </Section>
    </>
  );
}
