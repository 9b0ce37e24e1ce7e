import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { OwnDocumentList } from './own-document-list.tsx';
import { OwnDocumentTabs } from './own-document-tabs.tsx';

export default function OwnDocumentsScreen(): ReactElement {
  const { t } = useTranslation('documents');
  return (
    <Page title={t('title')} description={t('own.description')}>
      <OwnDocumentTabs />
      <OwnDocumentList searchable />
    </Page>
  );
}
