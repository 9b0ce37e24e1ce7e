import { Button, Text } from '@mantine/core';
import { IconCreditCard } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../platform/web/list/use-selection.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { CardBadge } from '../../card-programme/web/badges.tsx';
import { CardStateFilter } from '../../card-programme/web/state-filters.tsx';
import { cardLinks } from '../links.ts';
import type { Card } from './card.ts';
import { LinkForm } from './link-form.tsx';
import { LinkSheet } from './link-sheet.tsx';

export default function CardsScreen(): ReactElement {
  const { t } = useTranslation('cards');
  const list = useList('/api/v1/cards', { filters: ['state', 'companyId'], pageSize: 25 });
  const companies = api.useQuery('get', '/api/v1/card-options').data?.companies ?? [];
  const selection = useSelection(list.items, (card) => card.can.link);
  const linking = useDialog<Card[]>();
  const importing = useDialog();
  const manages = usePermission('cards.manage');
  const bySheet = manages && companies.length > 0 && (
    <Button variant="default" onClick={() => importing.open()}>
      {t('link.bySheet')}
    </Button>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={bySheet}>
      <ListToolbar list={list} search={t('search')}>
        <CardStateFilter list={list} />
        {companies.length > 1 && (
          <SelectFilter
            list={list}
            name="companyId"
            label={t('company')}
            options={companies.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        selection={manages ? selection : undefined}
        rowLabel={({ serial }) => t('cardNamed', { serial })}
        rowLink={({ id }) => cardLinks.card(id)}
        rowActions={(card) =>
          card.can.link && (
            <Button
              variant="subtle"
              size="compact-sm"
              aria-label={t('link.one', { serial: card.serial })}
              onClick={() => linking.open([card])}
            >
              {t('link.open')}
            </Button>
          )
        }
        columns={[
          { header: t('serial'), cell: (card) => card.serial, nowrap: true },
          {
            header: t('worker'),
            cell: ({ holderName, holderLeft }) => (holderLeft ? `${holderName} (${t('left')})` : holderName),
            phone: 'wide',
          },
          { header: t('company'), cell: (card) => card.companyName, phone: 'wide' },
          { header: t('ending'), cell: (card) => card.lastFour },
          { header: t('state'), cell: (card) => <CardBadge state={card.state} /> },
          {
            header: t('balance'),
            cell: (card) => (card.state === 'stock' ? null : <Money value={card.balance} />),
            align: 'right',
          },
        ]}
        empty={{ icon: IconCreditCard, title: t('empty'), description: t('emptyNext') }}
      />
      <Text size="sm" c="dimmed">
        {t('balanceNote')}
      </Text>
      <BatchBar selection={selection}>
        <Button onClick={() => linking.open(selection.items)}>{t('link.open')}</Button>
      </BatchBar>
      <Dialog dialog={linking} title={t('link.title')} description={t('link.hint')} size="lg">
        <LinkForm cards={linking.subject ?? []} onDone={linking.close} />
      </Dialog>
      <Dialog dialog={importing} title={t('link.bySheet')} description={t('link.sheetHint')} size="lg">
        <LinkSheet companies={companies} onDone={importing.close} />
      </Dialog>
    </Page>
  );
}
