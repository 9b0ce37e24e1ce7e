import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAccountsPath } from '../../../features/customer-accounts/web/account.ts';
import { AccountPage } from '../../../features/customer-accounts/web/account-page.tsx';
import { MergeCustomer } from '../../../features/customer-merges/web/merge-customer.tsx';
import { CustomerInvoices } from '../../../features/invoices/web/customer-invoices.tsx';
import { CustomerContracts } from '../../../features/service-contracts/web/customer-contracts.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';

export default function CustomerScreen(): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const id = useRouteId();
  const accounts = useAccountsPath();
  const query = api.useQuery('get', '/api/v1/customer-accounts/{id}', { params: { path: { id } } });
  const account = query.data;
  if (!account)
    return (
      <Page title={t('customer')} back={{ to: accounts, label: t('title') }}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  return (
    <AccountPage account={account} actions={<MergeCustomer account={account} />}>
      <CustomerContracts accountId={id} closed={account.suspendedBy === 'merge'} />
      <CustomerInvoices accountId={id} />
    </AccountPage>
  );
}
