import { Button, Text, Title } from '@mantine/core';
import { IconArrowsExchange } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { BalanceForm } from './balance-form.tsx';
import { TransferForm } from './transfer-form.tsx';
import { TransferState } from './transfer-state.tsx';

export default function TransfersScreen(): ReactElement {
  const { t } = useTranslation('balances');
  const query = api.useQuery('get', '/api/v1/balances');
  const balances = query.data?.items ?? [];
  const list = useList('/api/v1/transfers');
  const adding = useDialog();
  const transferring = useDialog();
  const mayAdd = usePermission('balances.create');
  const mayTransfer = usePermission('balances.transfer');
  const actions = balances.length > 0 && (
    <>
      {mayAdd && (
        <Button variant="default" onClick={() => adding.open()}>
          {t('add.open')}
        </Button>
      )}
      {mayTransfer && <Button onClick={() => transferring.open()}>{t('transfer.open')}</Button>}
    </>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Notice tone="info">{t('noCompanies')}</Notice>
          ) : (
            <Section title={t('balances')}>
              <Rows
                label={t('balances')}
                items={items}
                rowLink={({ id }) => `/financeiro/p2p/${id}`}
                columns={[
                  { header: t('balance'), cell: (balance) => balance.name },
                  { header: t('company'), cell: (balance) => balance.companyName, phone: 'wide' },
                  {
                    header: t('available'),
                    cell: (balance) => <Money value={balance.amount} fw={560} />,
                    align: 'right',
                  },
                ]}
              />
            </Section>
          )
        }
      </Loaded>
      <Title order={2}>{t('transfer.list')}</Title>
      <DataTable
        label={t('transfer.list')}
        list={list}
        columns={[
          { header: t('transfer.when'), cell: (transfer) => <Instant value={transfer.createdAt} />, nowrap: true },
          { header: t('transfer.from'), cell: (transfer) => transfer.fromName, phone: 'wide' },
          { header: t('transfer.to'), cell: (transfer) => transfer.toName, phone: 'wide' },
          {
            header: t('transfer.author'),
            phone: 'wide',
            cell: ({ authorName, note }) => (
              <>
                {authorName}
                {note && (
                  <Text size="xs" c="dimmed">
                    {note}
                  </Text>
                )}
              </>
            ),
          },
          { header: t('amount'), cell: (transfer) => <Money value={transfer.amount} />, align: 'right' },
          { header: t('transfer.state'), cell: (transfer) => <TransferState transfer={transfer} />, phone: 'wide' },
        ]}
        empty={{ icon: IconArrowsExchange, title: t('transfer.empty'), description: t('transfer.emptyNext') }}
      />
      <Dialog dialog={adding} title={t('add.open')}>
        <BalanceForm balances={balances} onDone={adding.close} />
      </Dialog>
      <Dialog dialog={transferring} title={t('transfer.open')}>
        <TransferForm onDone={transferring.close} />
      </Dialog>
    </Page>
  );
}
