import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CustomerDownloads } from '../../../features/operations/web/customer-downloads.tsx';
import { UserDownloads } from '../../../features/operations/web/user-downloads.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';

export default function DownloadsScreen(): ReactElement {
  const { t } = useTranslation('operations');
  return (
    <Page title={t('downloads.title')} description={t('downloads.description')}>
      <AddressTabs
        tabs={[
          { value: 'clientes', label: t('downloads.byCustomer'), panel: <CustomerDownloads /> },
          { value: 'usuarios', label: t('downloads.byUser'), panel: <UserDownloads /> },
        ]}
      />
    </Page>
  );
}
