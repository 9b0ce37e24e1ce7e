import { IconDatabase, IconFolder, IconFolders } from '@tabler/icons-react';
import { createElement } from 'react';
import { folderPaths } from '../../../../features/worker-files/paths.ts';
import type { Folder } from '../../../../features/worker-files/schemas.ts';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, Topic } from '../route-table.ts';

function folderRoute(folder: Folder): AreaRoute {
  return {
    path: folderPaths[folder],
    async screen() {
      const { FolderScreen } = await import('../../../../features/worker-files/web/folder-screen.tsx');
      return { default: () => createElement(FolderScreen, { folder }) };
    },
    permission: ['document-folders.view', 'worker-documents.follow'],
  };
}

const subjects = ['admission', 'rescission', 'other', 'sent', 'templates'] as const;

export const workerFiles: Topic = {
  rh: [
    {
      path: 'employeeDocs',
      screen: () => import('../../../../features/worker-files/web/worker-files-screen.tsx'),
      permission: ['worker-files.view', 'workers.view'],
      menu: {
        section: sections.archive,
        icon: IconFolder,
        label: text('Prontuários', "Workers' files", 'Legajos'),
        searchable: true,
      },
    },
    {
      ...folderRoute('all'),
      menu: {
        section: sections.archive,
        icon: IconFolders,
        label: text('Pasta de documentos', 'Document folders', 'Carpeta de documentos'),
      },
    },
    ...subjects.map((folder) => ({ ...folderRoute(folder), list: folderPaths.all })),
    {
      path: `${folderPaths.all}/arquivos`,
      screen: () => import('../../../../features/worker-files/web/folder-downloads-screen.tsx'),
      permission: 'batch-downloads.create',
    },
  ],
  admin: [
    {
      path: 'ged',
      screen: () => import('../../../../features/worker-files/web/stores-screen.tsx'),
      permission: 'document-stores.view',
      menu: {
        icon: IconDatabase,
        label: text('Gestão de documentos', 'Document store', 'Gestión de documentos'),
        searchable: true,
      },
    },
  ],
};
