import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RequestList } from '../../../features/support/web/desk/request-list.tsx';
import { RatingsPanel } from '../../../features/support/web/ratings-panel.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function SupportScreen(): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const [answers, seesRatings] = [usePermission('support-requests.answer'), usePermission('ratings.view')];
  const requests = { value: 'chamados', label: t('requests'), panel: <RequestList /> };
  const ratings = { value: 'avaliacoes', label: t('admin.ratings'), panel: <RatingsPanel /> };
  return (
    <Page title={t('admin.title')} description={t('admin.description')}>
      <AddressTabs tabs={answers ? [requests, seesRatings && ratings] : [ratings]} />
    </Page>
  );
}
