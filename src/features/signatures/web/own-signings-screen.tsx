import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { SigningList } from './signing-list.tsx';

export default function OwnSigningsScreen(): ReactElement {
  const { t } = useTranslation('signatures');
  return (
    <Page title={t('ownTitle')} description={t('description')}>
      <SigningList base="me" />
    </Page>
  );
}
