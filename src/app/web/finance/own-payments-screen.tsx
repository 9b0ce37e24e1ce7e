import { type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { OwnCards } from '../../../features/cards/web/own-cards.tsx';
import { OwnPayments } from '../../../features/payments/web/own/own-payments.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import NotAllowed from '../shell/not-allowed.tsx';

export default function OwnPaymentsScreen(): ReactElement {
  const { t } = useTranslation('payments/web/own');
  const [seesPayments, seesCards] = [usePermission('payments.own'), usePermission('cards.own')];
  if (!seesPayments && !seesCards) return <NotAllowed barrier="permission" />;
  return (
    <Page title={t('title')} description={t('description')} width="narrow">
      {seesPayments && <OwnPayments />}
      <Suspense>
        <OwnCards />
      </Suspense>
    </Page>
  );
}
