import { Button, Title } from '@mantine/core';
import { IconCreditCard, IconStack2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useGo, useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { OrderBadge } from './badges.tsx';
import { programmeLinks, spanOf } from './programme.ts';

export default function RangeScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const go = useGo();
  const path = { id: useRouteId() };
  const query = api.useQuery('get', '/api/v1/card-programme/ranges/{id}', { params: { path } });
  const list = useList('/api/v1/card-programme/ranges/{id}/allotments', { path });
  const range = query.data;
  const askToDelete = (): Promise<boolean> =>
    confirm({
      title: t('range.delete'),
      message: t('range.deleteMessage', { name: range?.name }),
      confirmLabel: t('range.delete'),
      danger: true,
      action: async () => {
        await client.DELETE('/api/v1/card-programme/ranges/{id}', { params: { path } });
        go(programmeLinks.ranges, { replace: true });
      },
    });

  return (
    <Page
      title={range?.name ?? t('range.one')}
      description={range && spanOf(range)}
      actions={
        range?.can.delete && (
          <Button variant="default" onClick={askToDelete}>
            {t('range.delete')}
          </Button>
        )
      }
      back={{ to: programmeLinks.ranges, label: t('range.title') }}
    >
      <Loaded query={query}>
        {({ size, inStock }) => (
          <>
            <StatGrid>
              <StatCard label={t('range.size')} value={size} icon={IconCreditCard} />
              <StatCard label={t('range.inStock')} value={inStock} icon={IconStack2} />
            </StatGrid>
            <Title order={2}>{t('range.holders')}</Title>
            <DataTable
              label={t('range.holders')}
              list={list}
              rowLink={({ orderId }) => programmeLinks.order(orderId)}
              columns={[
                { header: t('serials'), cell: spanOf, nowrap: true },
                { header: t('customer'), cell: (part) => part.customerName, phone: 'wide' },
                { header: t('company'), cell: (part) => part.companyName, phone: 'wide' },
                { header: t('state'), cell: (part) => <OrderBadge state={part.state} /> },
              ]}
              empty={{ icon: IconStack2, title: t('range.noHolders'), description: t('range.noHoldersNext') }}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
