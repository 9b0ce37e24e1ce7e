import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { BatchList } from './batch-list.tsx';

export default function BatchesScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  return (
    <Page title={t('list.other')} description={t('batches.allDescription')}>
      <BatchList />
    </Page>
  );
}
