import { Button, Group, NumberInput, Select, Textarea } from '@mantine/core';
import { IconPackage } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatMoney } from '../../../rules/money.ts';
import { newKey } from '../../balances/web/balance.ts';
import { cardsAtOnce, orderInput } from '../schemas.ts';
import { OrderBadge } from './badges.tsx';
import { OrderFacts } from './order-facts.tsx';
import type { Order } from './programme.ts';
import { OrderStateFilter } from './state-filters.tsx';

/** Finance's. */
export default function OwnOrdersScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const options = api.useQuery('get', '/api/v1/card-options').data;
  const list = useList('/api/v1/card-orders', { filters: ['state'] });
  const ordering = useDialog();
  const viewing = useDialog<Order>();
  const place = usePermission('cards.order') && options?.offered && (
    <Button onClick={() => ordering.open()}>{t('order.place')}</Button>
  );
  const shown = viewing.subject;
  const askToCancel = ({ id, number }: Order): Promise<boolean> =>
    confirm({
      title: t('order.cancel'),
      message: t('order.cancelMessage', { number }),
      confirmLabel: t('order.cancel'),
      danger: true,
      action: () => client.POST('/api/v1/card-orders/{id}/cancellation', { params: { path: { id } } }),
    });

  return (
    <Page title={t('order.title')} description={t('order.description')} actions={place}>
      {options?.offered === false && <Notice tone="info">{t('order.notOffered')}</Notice>}
      <ListToolbar list={list}>
        <OrderStateFilter list={list} />
      </ListToolbar>
      <DataTable
        label={t('order.title')}
        list={list}
        onRowClick={viewing.open}
        columns={[
          { header: t('order.one'), cell: ({ number }) => t('order.numbered', { number }), nowrap: true },
          { header: t('company'), cell: (order) => order.companyName, phone: 'wide' },
          { header: t('order.createdAt'), cell: (order) => <Instant value={order.createdAt} />, nowrap: true },
          { header: t('order.quantity'), cell: (order) => order.quantity, align: 'right' },
          { header: t('order.fee'), cell: (order) => <Money value={order.fee} />, align: 'right' },
          { header: t('state'), cell: (order) => <OrderBadge state={order.state} />, phone: 'wide' },
        ]}
        empty={{ icon: IconPackage, title: t('order.empty'), description: t('order.emptyNext'), action: place }}
      />
      <Dialog dialog={ordering} title={t('order.place')}>
        {options && (
          <OrderForm companies={options.companies} issueFee={options.terms.issueFee} onDone={ordering.close} />
        )}
      </Dialog>
      <Dialog dialog={viewing} title={t('order.numbered', { number: shown?.number })} size="lg">
        {shown && <OrderFacts order={shown} />}
        {shown?.can.cancel && (
          <Group justify="flex-end">
            <Button variant="default" onClick={() => askToCancel(shown)}>
              {t('order.cancel')}
            </Button>
          </Group>
        )}
      </Dialog>
    </Page>
  );
}

interface OrderFormProps {
  companies: { id: string; name: string }[];
  issueFee: number;
  onDone: () => void;
}

function OrderForm({ companies, issueFee, onDone }: OrderFormProps): ReactElement {
  const { t } = useTranslation('card-programme');
  const [idempotencyKey] = useState(newKey);
  const form = useZodForm({
    schema: orderInput,
    initialValues: {
      companyId: (companies.length === 1 && companies[0]?.id) || null,
      quantity: '' as number | '',
      deliverTo: '',
    },
    prepare: (values) => ({ ...values, idempotencyKey }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/card-orders', { body });
      showSuccess(t('order.placed'));
      onDone();
    },
  });
  const total = issueFee * Number(form.getValues().quantity);
  return (
    <Form form={form}>
      <Select
        label={t('company')}
        required
        searchable
        data={companies.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.getInputProps('companyId')}
      />
      <NumberInput
        label={t('order.quantity')}
        required
        min={1}
        max={cardsAtOnce}
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('quantity')}
      />
      <Textarea label={t('order.deliverTo')} required rows={3} {...form.getInputProps('deliverTo')} />
      {total > 0 && (
        <Notice tone="info">{t('order.feeHint', { each: formatMoney(issueFee), total: formatMoney(total) })}</Notice>
      )}
      <FormActions form={form} submitLabel={t('order.place')} onCancel={onDone} />
    </Form>
  );
}
