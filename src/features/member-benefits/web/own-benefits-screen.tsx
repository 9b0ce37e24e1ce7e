import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { OwnAgreements } from './own-agreements.tsx';
import { OwnCashback } from './own-cashback.tsx';
import { OwnRequests } from './own-requests.tsx';
import { OwnServices } from './own-services.tsx';

export default function OwnBenefitsScreen(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const query = api.useQuery('get', '/api/v1/me/cashback');
  return (
    <Page title={t('own.title')} description={t('own.hint')}>
      <Loaded query={query}>
        {({ isMember, balance, can }) => {
          const cashback = {
            ...{ value: 'cashback', label: t('cashback.title') },
            panel: <OwnCashback balance={balance} canPayOut={can.payOut} />,
          };
          const requests = { value: 'requests', label: t('service.requests'), panel: <OwnRequests /> };
          return isMember ? (
            <AddressTabs
              tabs={[
                { value: 'agreements', label: t('agreement.title'), panel: <OwnAgreements /> },
                { value: 'services', label: t('service.catalogue'), panel: <OwnServices balance={balance} /> },
                cashback,
                requests,
              ]}
            />
          ) : (
            <>
              <Notice tone="info">{t('own.notMember')}</Notice>
              <AddressTabs tabs={[cashback, requests]} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
