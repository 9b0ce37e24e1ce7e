import { IconChecks } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { OwnDocumentTabs } from '../../documents/web/own-document-tabs.tsx';
import { OwnHandInList } from './own-list.tsx';

export default function OwedScreen(): ReactElement {
  const { t } = useTranslation('hand-ins');
  return (
    <Page title={t('own.owed')} width="narrow">
      <OwnDocumentTabs />
      <OwnHandInList
        show="owed"
        empty={{ icon: IconChecks, tone: 'success', title: t('own.owedEmpty'), description: t('own.owedNext') }}
      />
    </Page>
  );
}
