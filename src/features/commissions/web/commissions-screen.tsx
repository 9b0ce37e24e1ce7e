import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { CommissionFigures } from './commission-figures.tsx';
import { CommissionList } from './commissions.tsx';

export default function CommissionsScreen(): ReactElement {
  const { t } = useTranslation('commissions');
  return (
    <Page title={t('title')} description={t('description')}>
      <CommissionFigures />
      <CommissionList />
    </Page>
  );
}
