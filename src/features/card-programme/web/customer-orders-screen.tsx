import { IconInbox } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { OrderBadge } from './badges.tsx';
import { programmeLinks } from './programme.ts';
import { OrderStateFilter } from './state-filters.tsx';

export default function CustomerOrdersScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const list = useList('/api/v1/card-programme/orders', { filters: ['state'] });
  return (
    <Page title={t('order.customersTitle')} description={t('order.customersDescription')}>
      <ListToolbar list={list}>
        <OrderStateFilter list={list} />
      </ListToolbar>
      <DataTable
        label={t('order.customersTitle')}
        list={list}
        rowLink={({ id }) => programmeLinks.order(id)}
        columns={[
          { header: t('order.one'), cell: ({ number }) => t('order.numbered', { number }), nowrap: true },
          { header: t('customer'), cell: (order) => order.customerName, phone: 'wide' },
          { header: t('company'), cell: (order) => order.companyName, phone: 'wide' },
          { header: t('order.createdAt'), cell: (order) => <Instant value={order.createdAt} />, nowrap: true },
          { header: t('order.quantity'), cell: (order) => order.quantity, align: 'right' },
          { header: t('state'), cell: (order) => <OrderBadge state={order.state} />, phone: 'wide' },
        ]}
        empty={{ icon: IconInbox, title: t('order.empty'), description: t('order.emptyNext') }}
      />
    </Page>
  );
}
