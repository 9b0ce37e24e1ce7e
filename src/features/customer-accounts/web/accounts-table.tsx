import { IconBuildingCommunity } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../platform/web/list/columns.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { type AccountSummary, useAccountsPath } from './account.ts';
import { AccountBadge } from './account-badge.tsx';

interface AccountsTableProps {
  list: List<AccountSummary, never>;
  withReseller?: boolean;
  action?: ReactNode;
}

export function AccountsTable({ list, withReseller, action }: AccountsTableProps): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const accounts = useAccountsPath();
  const reseller: Column<AccountSummary> = {
    header: t('reseller'),
    cell: (account) => account.reseller?.name ?? t('direct'),
    phone: 'wide',
  };

  function since({ state, trialEndsOn, activatedOn, suspendedOn }: AccountSummary): string {
    const day = { trial: trialEndsOn, active: activatedOn, suspended: suspendedOn }[state];
    return day ? t(state === 'trial' ? 'until' : 'since', { day: formatDay(day) }) : '—';
  }

  return (
    <DataTable
      label={t('title')}
      list={list}
      rowLink={({ id }) => `${accounts}/${id}`}
      columns={[
        { header: t('customer'), cell: ({ name }) => name },
        { header: t('taxId'), cell: ({ taxId }) => formatTaxId(taxId), nowrap: true, phone: 'wide' },
        ...(withReseller ? [reseller] : []),
        { header: t('state'), cell: (account) => <AccountBadge account={account} /> },
        { header: t('period'), cell: since, nowrap: true },
      ]}
      empty={{ icon: IconBuildingCommunity, title: t('empty'), description: action && t('next'), action }}
    />
  );
}
