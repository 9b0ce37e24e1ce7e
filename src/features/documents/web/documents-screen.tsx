import { IconFiles } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { DocumentTabs } from './document-tabs.tsx';
import { DocumentsTable } from './documents-table.tsx';
import { SendButton } from './send-button.tsx';

export default function DocumentsScreen(): ReactElement {
  const { t } = useTranslation('documents');
  return (
    <Page title={t('title')} description={t('description')} actions={<SendButton />}>
      <DocumentTabs />
      <DocumentsTable empty={{ icon: IconFiles, title: t('empty.title'), description: t('empty.next') }} />
    </Page>
  );
}
