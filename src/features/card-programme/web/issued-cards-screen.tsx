import { IconCreditCard } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { CardBadge } from './badges.tsx';
import { programmeLinks } from './programme.ts';
import { CardStateFilter } from './state-filters.tsx';

export default function IssuedCardsScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const list = useList('/api/v1/card-programme/cards', { filters: ['state'], pageSize: 25 });
  return (
    <Page title={t('cards.title')} description={t('cards.description')}>
      <ListToolbar list={list} search={t('cards.search')}>
        <CardStateFilter list={list} />
      </ListToolbar>
      <DataTable
        label={t('cards.title')}
        list={list}
        rowLink={({ id }) => programmeLinks.card(id)}
        columns={[
          { header: t('serial'), cell: (card) => card.serial, nowrap: true },
          { header: t('customer'), cell: (card) => card.customerName, phone: 'wide' },
          { header: t('company'), cell: (card) => card.companyName, phone: 'wide' },
          { header: t('state'), cell: (card) => <CardBadge state={card.state} /> },
        ]}
        empty={{ icon: IconCreditCard, title: t('cards.empty'), description: t('cards.emptyNext') }}
      />
    </Page>
  );
}
