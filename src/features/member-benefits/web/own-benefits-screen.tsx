import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { OwnAgreements } from './own-agreements.tsx';
import { OwnCashback } from './own-cashback.tsx';
import { OwnRequests } from './own-requests.tsx';
import { OwnServices } from './own-services.tsx';
import { Panels } from './panels.tsx';

export default function OwnBenefitsScreen(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const query = api.useQuery('get', '/api/v1/me/cashback');
  return (
    <Page title={t('own.title')} description={t('own.hint')}>
      <Loaded query={query}>
        {({ isMember, balance, can }) => {
          const forMembers = [
            { name: 'agreements', label: t('agreement.title'), content: <OwnAgreements /> },
            { name: 'services', label: t('service.catalogue'), content: <OwnServices balance={balance} /> },
          ];
          return (
            <>
              {!isMember && <Notice tone="info">{t('own.notMember')}</Notice>}
              <Panels
                panels={[
                  ...(isMember ? forMembers : []),
                  {
                    name: 'cashback',
                    label: t('cashback.title'),
                    content: <OwnCashback balance={balance} canPayOut={can.payOut} />,
                  },
                  { name: 'requests', label: t('service.requests'), content: <OwnRequests /> },
                ]}
              />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
