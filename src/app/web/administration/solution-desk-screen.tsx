import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskRequests } from '../../../features/solutions/web/desk-requests.tsx';
import { OffersPanel } from '../../../features/solutions/web/offers-panel.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function SolutionDeskScreen(): ReactElement {
  const { t } = useTranslation('solutions');
  const [answers, edits] = [usePermission('solution-requests.answer'), usePermission('solution-offers.edit')];
  const requests = { value: 'pedidos', label: t('desk.requests'), panel: <DeskRequests /> };
  const offers = { value: 'ofertas', label: t('desk.offers'), panel: <OffersPanel /> };
  return (
    <Page title={t('title')} description={t('desk.description')}>
      <AddressTabs tabs={answers ? [requests, edits && offers] : [offers]} />
    </Page>
  );
}
