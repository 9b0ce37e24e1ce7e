import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { OwnPayments } from '../../../features/payments/web/own/own-payments.tsx';
import { Page } from '../../../platform/web/page/page.tsx';

export default function OwnPaymentsScreen(): ReactElement {
  const { t } = useTranslation('payments/web/own');
  return (
    <Page title={t('title')} description={t('description')} width="narrow">
      <OwnPayments />
    </Page>
  );
}
