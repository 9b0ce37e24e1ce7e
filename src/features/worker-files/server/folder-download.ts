import { count, countDistinct, min } from 'drizzle-orm';
import { writeZip } from '../../../formats/write-zip.ts';
import { requirePermission } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { inEach } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { downloads } from '../../deliveries/server/index.ts';
import { documentPermissions } from '../../documents/schemas.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { type ArchiveSummary, archiveShape, downloadPermissions, mostInBatch } from '../../downloads/schemas.ts';
import { type ArchiveKind, requestArchive } from '../../downloads/server/index.ts';
import { refuse } from '../locales/server.ts';
import { folderDownloadsPath } from '../paths.ts';
import { type FolderDownload, type FolderPlace, folderDownloadInput, folderNames } from '../schemas.ts';
import { folderEntries } from './folder-entries.ts';
import { inFolder, itsCompany } from './folders.ts';

export const folderDownload: ArchiveKind<FolderPlace> = {
  id: 'folder-download',
  path: 'folder-downloads',
  screen: folderDownloadsPath,
  permission: downloadPermissions.batch,
  most: 20,
  write: (build, place) => writeZip(folderEntries(build, place)),
};

const outline = {
  total: count(),
  companyCount: countDistinct(workerDocuments.companyId),
  companyName: min(companies.name),
};

async function requestFolder(context: ActorContext, request: FolderDownload): Promise<ArchiveSummary> {
  const { withSensitive, ...place } = request;
  const { view, follow, sensitive } = documentPermissions;
  const permissions = withSensitive ? [view, follow, sensitive] : [view, follow];
  for (const permission of permissions) requirePermission(context.actor, permission);

  // It is counted as it will be built: with these permissions and no others.
  const actor = { ...context.actor, permissions: new Set(permissions.map(({ id }) => id)) };
  const [counted] = await context.db
    .select(outline)
    .from(workerDocuments)
    .innerJoin(companies, itsCompany)
    .where(inFolder({ ...context, actor }, place));
  const { total, companyCount, companyName } = found(counted);
  if (total === 0) throw refuse('FOLDER_EMPTY');
  if (total > mostInBatch) throw refuse('FOLDER_TOO_LARGE', { total, most: mostInBatch });
  await spend(context, downloads, actor.personId);

  const particulars = [place.period && formatDay(place.period), companyCount === 1 && companyName].filter(Boolean);
  const title = inEach((language) => [folderNames[place.folder][language], ...particulars].join(' · '));
  const order = { request: place, format: 'zip', title, total, permissions } as const;
  const archive = await requestArchive(context, folderDownload, order);
  await audit(context, {
    action: 'folder-download.requested',
    subjectId: archive.id,
    after: { title: title['pt-BR'], documents: total, withSensitive, search: place.search },
  });
  return archive;
}

export const requestFolderRoute = route({
  method: 'POST',
  path: '/folder-downloads',
  summary: "Have a folder of workers' documents built into a ZIP; counts as one download",
  access: downloadPermissions.batch,
  body: folderDownloadInput,
  response: archiveShape,
  status: 202,
  handle: (context, { body }) => requestFolder(context, body),
});
