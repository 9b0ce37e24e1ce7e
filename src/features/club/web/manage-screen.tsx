import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { ClubsPanel } from './clubs-panel.tsx';
import { IssuedPanel } from './issued-panel.tsx';
import { OffersPanel } from './offers-panel.tsx';

export default function ManageScreen(): ReactElement {
  const { t } = useTranslation('club');
  return (
    <Page title={t('title')} description={t('manageHint')}>
      <AddressTabs
        tabs={[
          { value: 'clubs', label: t('tabs.clubs'), panel: <ClubsPanel /> },
          { value: 'offers', label: t('tabs.offers'), panel: <OffersPanel /> },
          { value: 'vouchers', label: t('tabs.vouchers'), panel: <IssuedPanel /> },
        ]}
      />
    </Page>
  );
}
