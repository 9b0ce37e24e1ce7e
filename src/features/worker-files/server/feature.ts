import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { downloadPermissions } from '../../downloads/schemas.ts';
import { archiveRoutes, buildingJob } from '../../downloads/server/index.ts';
import { acts, auditWords } from '../locales/server.ts';
import { workerFilePermissions } from '../schemas.ts';
import { documentStoresRoute } from './document-stores.ts';
import { folderDownload, requestFolderRoute } from './folder-download.ts';
import { folderDocumentsRoute, folderTreeRoute } from './folders.ts';
import { workerFileRoute } from './worker-file.ts';

export const workerFilesFeature: Feature = {
  name: 'worker-files',
  permissions: Object.values(workerFilePermissions),
  acts,
  routes: [
    workerFileRoute,
    folderTreeRoute,
    folderDocumentsRoute,
    requestFolderRoute,
    ...archiveRoutes(folderDownload),
    documentStoresRoute,
  ],
  jobs: [buildingJob(folderDownload)],
  offers: [
    auditSubjects.offer({
      kind: 'worker-file',
      title: auditWords.file,
      toOwner: { 'worker-file.viewed': auditWords.openedYours },
      routes: { '/worker-files': auditWords.file, '/worker-document-folders': auditWords.folders },
    }),
    auditSubjects.offer({
      kind: folderDownload.id,
      permission: downloadPermissions.batch,
      fields: {
        title: { name: auditWords.folder },
        documents: { name: auditWords.documents },
        withSensitive: { name: auditWords.withSensitive },
        search: { name: auditWords.search },
      },
    }),
  ],
};
