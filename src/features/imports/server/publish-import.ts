import { count, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { may, requirePermission } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { notify } from '../../notifications/server/index.ts';
import { importProblems, publishingFailedNotice, refuse } from '../locales/server.ts';
import { allOf, importPermissions, publishInput } from '../schemas.ts';
import { catchUp } from './catch-up.ts';
import { changeImport, settleImport } from './counts.ts';
import { isBusy, kindToChange, lockWhole } from './find-import.ts';
import { formatOf } from './import-format.ts';
import { findImportKind, type Import, type ImportKind } from './import-kind.ts';
import { findPart } from './parts.ts';
import { setFailure } from './problems.ts';
import {
  chunkSizeOf,
  judge,
  nextChunk,
  recordsOf,
  saveVerdicts,
  selectRecords,
  totalWeight,
  weightOf,
} from './records.ts';
import { importRecords } from './tables.ts';
import { importTask, type Step, startTask } from './task.ts';

const furthestAheadMilliseconds = 366 * 86_400_000;

const kindOf = (context: Context, source: Import): ImportKind => found(findImportKind(context.services, source.kind));

async function discardUnfinished(context: Context, source: Import): Promise<void> {
  const publicationId = source.unfinishedPublicationId;
  if (!publicationId || kindOf(context, source).receive) return;
  await kindOf(context, source).discard?.(context, publicationId);
  await context.db
    .update(importRecords)
    .set({ state: 'ready', publicationId: null })
    .where(recordsOf(context, source, eq(importRecords.publicationId, publicationId)));
  await changeImport(context, source.id, { unfinishedPublicationId: null });
}

/** The register may have changed since the review, so each record is judged again, and goes only where HR saw it go. */
async function stageChunk(
  context: ActorContext,
  source: Import,
  publicationId: string,
  after: number,
): Promise<{ last: number | undefined; weight: number }> {
  const kind = kindOf(context, source);
  const reviewed = await nextChunk(context, kind, source, { states: ['ready'], after });
  if (reviewed.length === 0) return { last: undefined, weight: 0 };
  const judged = (await judge(context, { ...kind, match: kind.receive ?? kind.match }, source, reviewed)).map(
    (record, at) =>
      record.state === 'ready' && record.key !== reviewed[at]?.key
        ? { ...record, state: 'held' as const, reason: { code: 'CHANGED_SINCE_REVIEW' } }
        : record,
  );
  await saveVerdicts(context, judged);

  const ready = judged.filter((record) => record.state === 'ready');
  if (ready.length > 0) await kind.stage?.(context, { id: publicationId, source }, ready);
  await context.db
    .update(importRecords)
    .set({ state: 'published', publicationId })
    .where(
      recordsOf(
        context,
        source,
        anyOf(
          importRecords.id,
          ready.map(({ id }) => id),
        ),
      ),
    );
  return { last: reviewed.at(-1)?.position, weight: weightOf(reviewed) };
}

/** Held records may have been waiting for what was just published, such as the sheet that they correct. */
async function finish(context: ActorContext, source: Import, publicationId: string): Promise<void> {
  const kind = kindOf(context, source);
  const [tally] = await context.db
    .select({ records: count(), weight: totalWeight })
    .from(importRecords)
    .where(recordsOf(context, source, eq(importRecords.publicationId, publicationId)));
  const { records, weight } = found(tally);
  if (records > 0) await kind.publish(context, { id: publicationId, source });
  const besides = (await formatOf(context.services, source)?.publish(context, source)) ?? 0;
  if (records + besides > 0) {
    const subjectId = source.wholeId ?? source.id;
    const after = { publicationId, records: weight, ...(source.wholeId && { kind: source.kind }) };
    await audit(context, { action: 'import.published', subjectId, after });
  }
  const moment = records + besides > 0 ? { publishedAt: context.now, undoneAt: null } : undefined;
  if (moment && source.wholeId) await changeImport(context, source.wholeId, moment);
  const published = context.db
    .select({ key: importRecords.key })
    .from(importRecords)
    .where(recordsOf(context, source, eq(importRecords.publicationId, publicationId)));
  const waiting = await selectRecords(
    context,
    kind,
    recordsOf(context, source, eq(importRecords.state, 'held'), inArray(importRecords.key, published)),
  );
  const reviewed = waiting.filter(({ reason }) => reason?.code !== 'CHANGED_SINCE_REVIEW');
  for (const chunk of chunksOf(reviewed, chunkSizeOf(kind)))
    await saveVerdicts(context, await judge(context, kind, source, chunk));
  await settleImport(context, source, {
    taskId: null,
    publishAt: null,
    unfinishedPublicationId: null,
    ...moment,
  });
}

/** Stages in short transactions whose rows nobody can see, then shows them all in one. */
async function publish(step: Step): Promise<number> {
  const { publicationId, total } = await step(async (context, source) => {
    if (!kindOf(context, source).ownScreen) requirePermission(context.actor, importPermissions.publish);
    requirePermission(context.actor, kindOf(context, source).permission);
    await discardUnfinished(context, source);
    const id = (kindOf(context, source).receive && source.unfinishedPublicationId) || newId();
    await changeImport(context, source.id, { unfinishedPublicationId: id });
    return { publicationId: id, total: source.counts.ready };
  });
  for (let after: number | undefined = -1, done = 0; after !== undefined; ) {
    const from: number = after;
    const staged = await step(async (context, source) => {
      await changeImport(context, source.id, { progress: { phase: 'publishing', done: Math.min(done, total), total } });
      return stageChunk(context, source, publicationId, from);
    });
    after = staged.last;
    done += staged.weight;
  }
  await step((context, source) => finish(context, source, publicationId));
  return total;
}

/** The records of the whole may need those of its part, as a payslip needs its contract. */
async function publishPart(step: Step): Promise<void> {
  const isDue = await step(async (context, source) => {
    requirePermission(context.actor, kindOf(context, source).permission);
    const part = await findPart(context, source);
    return part && part.counts.ready > 0 && may(context.actor, kindOf(context, part).permission);
  });
  if (!isDue) return;
  await publish((work) => step(async (context, source) => work(context, found(await findPart(context, source)))));
}

/** What a kind's `receive` wrote before it failed stays, and so is told and audited. Says whether there is any. */
async function keepPieces(context: Context, source: Import): Promise<boolean> {
  const publicationId = source.unfinishedPublicationId;
  if (!publicationId || !kindOf(context, source).receive) return false;
  const records = (await settleImport(context, source)).counts.published - source.counts.published;
  if (records === 0) return source.counts.published > 0;
  await changeImport(context, source.id, { publishedAt: context.now });
  await audit(context, { action: 'import.published', subjectId: source.id, after: { publicationId, records } });
  return true;
}

export const publishImportJob = importTask({
  name: 'publish-import',
  async run(services, step) {
    if (!(await catchUp(services, step))) return;
    await publishPart(step);
    if ((await publish(step)) > 5000) await services.database.tidy();
  },
  async giveUp(context, source) {
    await discardUnfinished(context, source);
    const part = await findPart(context, source);
    if (part) await discardUnfinished(context, part);
    const inPart = part && (await settleImport(context, part)).counts.published > 0;
    const failure = (await keepPieces(context, source)) ? 'PUBLISHING_STOPPED' : 'PUBLISHING_FAILED';
    await setFailure(context, source.id, importProblems.error(inPart ? 'PUBLISHED_IN_PART' : failure));
    await settleImport(context, source, { taskId: null, publishAt: null });
    const concerned = [...new Set([source.createdById, source.ownerId])];
    const link = kindOf(context, source).ownScreen?.(source) ?? `/rh/importacoes/${source.id}`;
    await notify(
      context,
      publishingFailedNotice,
      concerned.map((personId) => ({ personId, link })),
    );
  },
});

/** Asking again, or with nothing ready, changes nothing. A time that has passed means now. */
export async function publishImport(context: ActorContext, importId: string, at?: Date): Promise<void> {
  const source = await lockWhole(context, importId);
  const { id } = source;
  if (source.progress?.phase === 'publishing') return;
  kindToChange(context, source);
  if (allOf('ready', source) === 0) return;
  if (at && at.getTime() - context.now.getTime() > furthestAheadMilliseconds) throw refuse('TOO_FAR_AHEAD');

  await setFailure(context, id, null);
  if (at && at > context.now) {
    await startTask(context, id, publishImportJob, { publishAt: at });
    await audit(context, { action: 'import.scheduled', subjectId: id, after: { at } });
  } else {
    const progress = { phase: 'publishing', done: 0, total: source.counts.ready } as const;
    await startTask(context, id, publishImportJob, { state: 'processing', progress });
  }
}

export const publishImportRoute = route({
  method: 'POST',
  path: '/imports/:id/publish',
  summary:
    'Publish what is ready, now or at a set time: all of it or none, but punches chunk by chunk. Held records wait',
  access: importPermissions.publish,
  params: idParams,
  body: publishInput,
  response: z.object({ id: z.uuid() }),
  status: 202,
  async handle(context, { params, body }) {
    await publishImport(context, params.id, body.at ? new Date(body.at) : undefined);
    return params;
  },
});

export const cancelScheduleRoute = route({
  method: 'DELETE',
  path: '/imports/:id/schedule',
  summary: 'Cancel the set time of publishing',
  access: importPermissions.publish,
  params: idParams,
  async handle(context, { params }) {
    const source = await lockWhole(context, params.id);
    if (isBusy(source)) throw refuse('IMPORT_BUSY');
    if (!source.publishAt) return;
    await changeImport(context, source.id, { taskId: null, publishAt: null });
    await audit(context, { action: 'import.unscheduled', subjectId: source.id });
  },
});
