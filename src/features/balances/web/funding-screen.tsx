import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { FundingPanel } from './funding-panel.tsx';

export default function FundingScreen(): ReactElement {
  const { t } = useTranslation('balances');
  return (
    <Page title={t('funding.title')}>
      <FundingPanel />
    </Page>
  );
}
