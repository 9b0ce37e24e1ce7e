import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, type Route, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { slug } from '../../downloads/server/index.ts';
import { refuse } from '../locales/server.ts';
import { reportPermissions, runDeletionInput, runInput, runShape } from '../schemas.ts';
import { discardFile } from './discard.ts';
import { own } from './own.ts';
import { requestRun } from './request-run.ts';
import { rightsChecker } from './rights.ts';
import { type Run, reportRuns } from './tables.ts';

type Presented = z.input<typeof runShape>;

const access = reportPermissions.generate;

async function present(context: ActorContext, run: Run, stillMay = rightsChecker(context)): Promise<Presented> {
  const { state, blobKey, expiresAt } = run;
  let closed: Presented['closed'] = null;
  if (state === 'finished') {
    if (!blobKey || !expiresAt || expiresAt <= context.now) closed = 'expired';
    else if (!(await stillMay(run))) closed = 'rights-changed';
  }
  return {
    ...run,
    closed,
    name: run.name[context.language],
    filters: run.filterWords,
    createdAt: run.createdAt.toISOString(),
    expiresAt: expiresAt?.toISOString() ?? null,
    can: { download: state === 'finished' && !closed, delete: true },
  };
}

async function findRun(context: ActorContext, id: string): Promise<Run> {
  const [run] = await context.db
    .select()
    .from(reportRuns)
    .where(own(context, reportRuns, eq(reportRuns.id, id)));
  return found(run);
}

/** Checks and records that the file is leaving. */
async function release(context: ActorContext, id: string): Promise<Run> {
  const run = await findRun(context, id);
  const { closed } = await present(context, run);
  if (run.state !== 'finished') throw refuse('REPORT_NOT_READY');
  if (closed) throw refuse(closed === 'expired' ? 'REPORT_EXPIRED' : 'RIGHTS_CHANGED');
  const { datasetId: dataset, companyId } = run.definition;
  await audit(context, {
    action: 'report-run.downloaded',
    subjectId: id,
    companyId,
    after: { dataset, format: run.format },
  });
  return run;
}

/** All of them or none. */
async function deleteRuns(context: ActorContext, ids: string[]): Promise<void> {
  const runs = await context.db
    .delete(reportRuns)
    .where(own(context, reportRuns, anyOf(reportRuns.id, ids)))
    .returning();
  if (runs.length < new Set(ids).size) throw refuseRequest('NOT_FOUND');
  for (const run of runs) await discardFile(context, run);
  await audit(context, ...runs.map(({ id }) => ({ action: 'report-run.deleted' as const, subjectId: id })));
}

export const runRoutes: Route[] = [
  route({
    method: 'POST',
    path: '/report-runs',
    summary: 'Generate a standard or saved report in the background',
    access,
    body: runInput,
    response: runShape,
    status: 202,
    handle: async (context, { body }) => present(context, await requestRun(context, body)),
  }),
  route({
    method: 'GET',
    path: '/report-runs',
    summary: "The caller's generated reports, newest first",
    access,
    query: pageQuery,
    response: pageOf(runShape),
    async handle(context, { query }) {
      const page = await readPage(context, query, [[reportRuns.id, 'desc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, run: reportRuns })
          .from(reportRuns)
          .where(own(context, reportRuns, after))
          .$dynamic(),
      );
      const stillMay = rightsChecker(context);
      const items: Presented[] = [];
      for (const { run } of page.items) items.push(await present(context, run, stillMay));
      return { ...page, items };
    },
  }),
  route({
    method: 'GET',
    path: '/report-runs/:id',
    summary: 'A generated report and its state',
    access,
    params: idParams,
    response: runShape,
    handle: async (context, { params }) => present(context, await findRun(context, params.id)),
  }),
  slowRoute({
    method: 'GET',
    path: '/report-runs/:id/file',
    summary: 'The file, until it expires, for an owner who still holds the rights that it was made with',
    access,
    params: idParams,
    response: 'file',
    async handle(call, { params }) {
      const { name, format, size, blobKey, createdAt } = await call.transaction((context) =>
        release(context, params.id),
      );
      const body = call.services.blobs.stream(found(blobKey));
      call.reply.header('content-length', size);
      return {
        name: `${slug(`${name[call.language]} ${dayOf(createdAt)}`)}.${format}`,
        contentType: contentTypes[format],
        body,
      };
    },
  }),
  route({
    method: 'DELETE',
    path: '/report-runs/:id',
    summary: 'Cancel a report, or delete it with its file',
    access,
    params: idParams,
    handle: (context, { params }) => deleteRuns(context, [params.id]),
  }),
  route({
    method: 'POST',
    path: '/report-run-deletions',
    summary: 'Delete several generated reports: all of them or none',
    access,
    body: runDeletionInput,
    handle: (context, { body }) => deleteRuns(context, body.ids),
  }),
];
