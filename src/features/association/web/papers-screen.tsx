import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { PapersTable } from './papers-table.tsx';

export default function PapersScreen(): ReactElement {
  const { t } = useTranslation('association');
  const list = useList('/api/v1/association/papers');
  return (
    <Page title={t('papers.title')} description={t('papers.description')}>
      <ListToolbar list={list} search={t('members.search')} />
      <PapersTable list={list} />
    </Page>
  );
}
