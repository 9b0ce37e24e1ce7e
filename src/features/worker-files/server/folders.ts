import { and, count, desc, eq, isNull, like, ne, type SQL, sql } from 'drizzle-orm';
import { requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { defaultTimeZone } from '../../../rules/calendar.ts';
import { companies } from '../../companies/server/tables.ts';
import { type DocumentFilters, documentPermissions, documentShape } from '../../documents/schemas.ts';
import { documentsWhere, listDocuments } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { downloadPermissions, foldersShape } from '../../downloads/schemas.ts';
import { type Folder, type FolderPlace, folderDocumentsQuery, folderTreeQuery } from '../schemas.ts';

const filtersOf: Record<Folder, DocumentFilters> = {
  all: {},
  templates: { origin: 'template' },
  sent: { origin: 'sent' },
  admission: { category: 'admission' },
  rescission: { category: 'rescission' },
  other: { category: 'other' },
};

// The zone is written out, since a parameter would make this a different expression each time that it is grouped by.
export const monthIssued = sql<string>`to_char(${workerDocuments.issuedAt} at time zone '${sql.raw(defaultTimeZone)}', 'YYYY-MM')`;

export const itsCompany = and(
  eq(companies.customerId, workerDocuments.customerId),
  eq(companies.id, workerDocuments.companyId),
);

/** The actor's documents in a folder, leaving out the cancelled and the superseded. */
export function inFolder(context: ActorContext, { folder, companyId, period, search }: FolderPlace): SQL | undefined {
  requirePermission(context.actor, documentPermissions.follow);
  return and(
    documentsWhere(context, { ...filtersOf[folder], companyId, search }),
    ne(workerDocuments.state, 'cancelled'),
    isNull(workerDocuments.supersededById),
    period ? like(monthIssued, `${period}%`) : undefined,
  );
}

export const folderTreeRoute = route({
  method: 'GET',
  path: '/worker-document-folders',
  summary: "How many of a folder's current documents each company and each month has",
  access: downloadPermissions.folders,
  query: folderTreeQuery,
  response: foldersShape,
  async handle(context, { query }) {
    const { db } = context;
    const total = count();
    return {
      companies: await db
        .select({ id: companies.id, name: companies.name, total })
        .from(workerDocuments)
        .innerJoin(companies, itsCompany)
        .where(inFolder(context, { folder: query.folder }))
        .groupBy(companies.id, companies.name, companies.foldedName)
        .orderBy(companies.foldedName, companies.id),
      periods: await db
        .select({ period: monthIssued, total })
        .from(workerDocuments)
        .where(inFolder(context, query))
        .groupBy(monthIssued)
        .orderBy(desc(monthIssued)),
    };
  },
});

export const folderDocumentsRoute = route({
  method: 'GET',
  path: '/worker-document-folders/documents',
  summary: "A folder's current documents, newest first",
  access: downloadPermissions.folders,
  query: folderDocumentsQuery,
  response: pageOf(documentShape),
  handle: (context, { query: { limit, cursor, ...place } }) =>
    listDocuments(context, { limit, cursor }, inFolder(context, place)),
});
