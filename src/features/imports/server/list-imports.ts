import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { documentKindOfRecords } from '../../../formats/document-kinds.ts';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import { people } from '../../identity/server/tables.ts';
import { allOf, importPermissions, importShape, importSummaryShape, importsQuery } from '../schemas.ts';
import { isBusy, mayReadFile, visibleImports } from './find-import.ts';
import { findImportKind, type Import } from './import-kind.ts';
import { readProblems } from './problems.ts';
import { imports } from './tables.ts';

type Summary = z.input<typeof importSummaryShape> & Pick<Import, 'columns'>;

const isWhole = isNull(imports.wholeId);

function actionsOn(context: ActorContext, source: Import): Summary['can'] {
  const { actor, services } = context;
  const kind = findImportKind(services, source.kind);
  const idle = !isBusy(source) && (!kind || may(actor, kind.permission));
  const edits = idle && may(actor, importPermissions.create);
  const publishes = idle && may(actor, importPermissions.publish);
  return {
    review: edits && source.state === 'awaiting-approval',
    map: edits && source.columns.length > 0 && !source.publishedAt,
    publish: publishes && allOf('ready', source) > 0,
    cancelSchedule: publishes && source.publishAt !== null,
    undo: publishes && allOf('published', source) > 0 && kind?.undo !== undefined,
    download: source.fileId !== null && mayReadFile(context, source),
    downloadRejected: source.rejectedFileId !== null && mayReadFile(context, source),
  };
}

export async function readImports(
  context: ActorContext,
  query: PageQuery,
  where: SQL | undefined,
): Promise<Page<Summary>> {
  const page = await readPage(context, query, [[imports.id, 'desc']], ({ cursor, after }) =>
    context.db
      .select({ cursor, source: imports, file: files, createdBy: people.name })
      .from(imports)
      .innerJoin(people, and(eq(people.customerId, imports.customerId), eq(people.id, imports.createdById)))
      .leftJoin(files, and(eq(files.customerId, imports.customerId), eq(files.id, imports.fileId)))
      .where(visibleImports(context, where, after))
      .$dynamic(),
  );
  return mapPage(page, ({ source, file, createdBy }) => ({
    ...source,
    kind: source.kind ?? 'unknown',
    documentKind: source.kind ? documentKindOfRecords[source.kind] : isBusy(source) ? 'empty' : 'not-recognized',
    columns: mayReadFile(context, source)
      ? source.columns
      : source.columns.map((column) => ({ ...column, samples: [] })),
    file,
    createdBy,
    createdAt: source.createdAt.toISOString(),
    publishAt: source.publishAt?.toISOString() ?? null,
    publishedAt: source.publishedAt?.toISOString() ?? null,
    undoneAt: source.undoneAt?.toISOString() ?? null,
    can: actionsOn(context, source),
  }));
}

export const listImportsRoute = route({
  method: 'GET',
  path: '/imports',
  summary: 'Imports, newest first',
  access: importPermissions.view,
  query: importsQuery,
  response: pageOf(importSummaryShape),
  handle: (context, { query }) =>
    readImports(
      context,
      query,
      and(
        isWhole,
        query.kind === 'unknown' ? isNull(imports.kind) : equalsIfGiven(imports.kind, query.kind),
        equalsIfGiven(imports.state, query.state),
      ),
    ),
});

export const getImportRoute = route({
  method: 'GET',
  path: '/imports/:id',
  summary: 'One import, with its progress, counts and first problems',
  access: importPermissions.view,
  params: idParams,
  response: importShape,
  async handle(context, { params }) {
    const summary = found((await readImports(context, { limit: 1 }, eq(imports.id, params.id))).items[0]);
    const problems = await readProblems(context, summary.id, { limit: 100 });
    return { ...summary, problems: problems.items, problemCount: problems.total ?? 0 };
  },
});

export const importsToReview: WaitingCount = {
  id: 'importsToReview',
  permission: importPermissions.view,
  count: async (context) =>
    context.db.$count(imports, visibleImports(context, isWhole, eq(imports.state, 'awaiting-approval'))),
};
