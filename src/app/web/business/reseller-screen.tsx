import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Commissions } from '../../../features/commissions/web/commissions.tsx';
import { ResellerCustomers } from '../../../features/customer-accounts/web/reseller-customers.tsx';
import { ResellerPage } from '../../../features/resellers/web/reseller-page.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function ResellerScreen(): ReactElement {
  const { t } = useTranslation('resellers');
  const id = useRouteId();
  const query = api.useQuery('get', '/api/v1/resellers/{id}', { params: { path: { id } } });
  const seesCustomers = usePermission('customer-accounts.view');
  if (!query.data)
    return (
      <Page title={t('reseller')} back={{ to: '/admin/revendedores', label: t('title') }}>
        <Loaded query={query}>{() => null}</Loaded>
      </Page>
    );
  return (
    <ResellerPage reseller={query.data}>
      {seesCustomers && <ResellerCustomers resellerId={id} />}
      <Commissions resellerId={id} />
    </ResellerPage>
  );
}
