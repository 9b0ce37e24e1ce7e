import { Stack } from '@mantine/core';
import { IconWallet } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Statement } from '../../ledger/web/statement.tsx';

export function AccountsPanel(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/cashback-accounts');
  const showing = useDialog<ItemOf<'/api/v1/cashback-accounts'>>();
  return (
    <Stack>
      <ListToolbar list={list} search={t('memberName')} />
      <DataTable
        label={t('cashback.accounts')}
        list={list}
        onRowClick={showing.open}
        columns={[
          { header: t('member'), cell: (account) => account.name },
          { header: t('cashback.balance'), cell: ({ balance }) => <Money value={balance} fw={560} />, align: 'right' },
        ]}
        empty={{ icon: IconWallet, title: t('earning.empty'), description: t('earning.emptyNext') }}
      />
      <Dialog dialog={showing} title={showing.subject?.name ?? ''} size="xl">
        {showing.subject && <AccountStatement id={showing.subject.id} />}
      </Dialog>
    </Stack>
  );
}

function AccountStatement({ id }: { id: string }): ReactElement {
  const list = useList('/api/v1/cashback-accounts/{id}/statement', {
    path: { id },
    filters: ['period'],
    prefix: 'statement-',
  });
  return <Statement list={list} />;
}
