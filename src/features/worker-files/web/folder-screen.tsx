import { IconFolder } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Person } from '../../../platform/web/display/person.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { documentPath } from '../../documents/paths.ts';
import { DocumentBadges } from '../../documents/web/document-badges.tsx';
import { FolderView } from '../../downloads/web/folder-view.tsx';
import { useOpenFolder } from '../../downloads/web/folders.ts';
import { folderPaths } from '../paths.ts';
import { type Folder, folderNames } from '../schemas.ts';
import { FolderDownloadButton } from './folder-download-button.tsx';
import { FolderHub } from './folder-hub.tsx';

/** The folder of all documents is also the way to every other. */
export function FolderScreen({ folder }: { folder: Folder }): ReactElement {
  const { t } = useTranslation('worker-files');
  const language = useLanguage();
  const { companyId, period, search } = useOpenFolder();
  const query = api.useQuery('get', '/api/v1/worker-document-folders', { params: { query: { folder, companyId } } });
  const isHub = folder === 'all';
  return (
    <FolderView
      title={folderNames[folder][language]}
      description={t('folders.description')}
      home={`/rh/${folderPaths[folder]}`}
      back={isHub ? undefined : { to: `/rh/${folderPaths.all}`, label: folderNames.all[language] }}
      query={query}
      download={(listed) => (
        <FolderDownloadButton place={{ folder, companyId, period, search: listed ? search : undefined }} />
      )}
      lead={isHub && <FolderHub />}
    >
      <FolderDocuments folder={folder} />
    </FolderView>
  );
}

function FolderDocuments({ folder }: { folder: Folder }): ReactElement {
  const { t } = useTranslation('worker-files');
  const language = useLanguage();
  const { companyId, period } = useOpenFolder();
  const opens = usePermission('worker-documents.view');
  const list = useList('/api/v1/worker-document-folders/documents', {
    query: { folder, companyId, period },
    pageSize: 25,
  });
  return (
    <>
      <ListToolbar list={list} search={t('folders.search')} />
      <DataTable
        label={folderNames[folder][language]}
        list={list}
        rowLink={({ id }) => (opens ? documentPath('rh', id) : undefined)}
        columns={[
          { header: t('field.document'), cell: ({ title }) => title },
          {
            header: t('field.worker'),
            cell: ({ workerName, registration }) => <Person name={workerName} detail={registration} />,
            phone: 'wide',
          },
          { header: t('field.type'), cell: ({ type }) => type.name },
          { header: t('field.issuedAt'), cell: ({ issuedAt }) => formatDay(dayOf(new Date(issuedAt))), nowrap: true },
          { header: t('field.state'), cell: (document) => <DocumentBadges document={document} />, phone: 'wide' },
        ]}
        empty={{ icon: IconFolder, title: t('folders.empty') }}
      />
    </>
  );
}
