import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { type ActorContext, type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { newBlobKey } from '../../../platform/server/files/blob-store.ts';
import type { Job, Payload } from '../../../platform/server/jobs/job.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { formatInstant } from '../../../rules/calendar.ts';
import { say } from '../../../rules/language.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import { mostRows } from '../../reports/schemas.ts';
import { type Findings, issued, type ReportFile, readReport, writeReport } from '../../reports/server/index.ts';
import { runNotices } from '../locales/server.ts';
import { fileDays, type RunFailure } from '../schemas.ts';
import { discardFile, inDays } from './discard.ts';
import { resolve } from './resolve.ts';
import { watched } from './rights.ts';
import { type Run, reportRuns, savedReports, type UsedRights } from './tables.ts';

type Ids = Payload<{ runId: string }>;
type Outcome = Partial<Run> & { state: keyof typeof runNotices };

/** Whoever waited less than this is still looking at the list, and needs no notice. */
const patienceMilliseconds = 15_000;
const longestNote = 600;

async function lockUnfinished(context: Context, id: string, condition?: SQL): Promise<Run | undefined> {
  const unfinished = and(
    byId(context, reportRuns, id),
    inArray(reportRuns.state, ['waiting', 'processing']),
    condition,
  );
  return (await context.db.select().from(reportRuns).where(unfinished).for('update'))[0];
}

/** With the rights that they hold now. Null once they have lost the role, or been deleted. */
async function asOwner(context: Context, { personId, role, language }: Run): Promise<ActorContext | null> {
  if ((await context.db.$count(people, byId(context, people, personId))) === 0) return null;
  const owner = await onBehalfOf({ ...context, language }, personId, role);
  return owner.actor.role ? owner : null;
}

async function conclude(context: Context, run: Run, outcome: Outcome): Promise<void> {
  const { db, now } = context;
  const expiresAt = outcome.state === 'finished' ? inDays(now, fileDays) : undefined;
  await db
    .update(reportRuns)
    .set({ ...outcome, ...(expiresAt ? { expiresAt } : { blobKey: null }) })
    .where(byId(context, reportRuns, run.id));
  await discardFile(context, run, expiresAt);
  if (run.scheduled && run.savedReportId && outcome.failure === 'rights-changed')
    await db
      .update(savedReports)
      .set({ schedule: null, nextRunAt: null })
      .where(byId(context, savedReports, run.savedReportId));

  const awaited = !run.scheduled && now.getTime() - run.createdAt.getTime() < patienceMilliseconds;
  if (awaited || !(await asOwner(context, run))) return;
  const link = `/${areaOfRole[run.role]}/relatorios?tab=generated`;
  await notify(context, runNotices[outcome.state], [{ personId: run.personId, values: { days: fileDays }, link }]);
}

const failed = (failure: RunFailure): Outcome => ({ state: 'error', failure });

async function read(
  context: Context,
  run: Run,
): Promise<{ file: ReportFile; findings: Findings; rights: UsedRights } | null> {
  const owner = await asOwner(context, run);
  if (!owner) return null;
  const watch = watched(owner);
  const resolved = await resolve(watch.context, run.definition).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });
  if (!resolved) return null;

  const { plan, filterWords } = resolved;
  const { language, format } = run;
  const findings = await readReport(watch.context, plan, mostRows[format]);
  const by = {
    customer: (await currentCustomer(context)).name,
    name: owner.actor.name,
    at: formatInstant(context.now),
  };
  const filters = filterWords.join(' · ');
  const notes = [
    filters.length > longestNote ? `${filters.slice(0, longestNote)}…` : filters,
    say(issued, language, by),
  ];
  return {
    file: { title: run.name[language], notes: notes.filter(Boolean), language, format, columns: plan.columns },
    findings,
    rights: await watch.used(plan.dataset),
  };
}

async function produce(services: Services, run: Run, blobKey: string): Promise<Outcome> {
  const report = await inCustomer(inBackground(services), run.customerId, (context) => read(context, run));
  if (!report) return failed('rights-changed');
  const { file, findings, rights } = report;
  const { rowCount } = findings;
  if (rowCount === 0) return { state: 'no-data', rowCount };
  if (!findings.whole) return { ...failed('too-large'), rowCount };
  const { size } = await services.blobs.put(writeReport(file, findings), blobKey);
  return { state: 'finished', rowCount, size, rights };
}

/** Starts afresh under a key of its own, and has what an earlier attempt left removed. */
async function generate(services: Services, { customerId, runId }: Ids): Promise<void> {
  const caller = inBackground(services);
  const blobKey = newBlobKey();
  const run = await inCustomer(caller, customerId, async (context) => {
    const unfinished = await lockUnfinished(context, runId);
    if (!unfinished) return null;
    await context.db
      .update(reportRuns)
      .set({ state: 'processing', blobKey })
      .where(byId(context, reportRuns, runId));
    await discardFile(context, unfinished);
    return unfinished;
  });
  if (!run) return;

  const outcome = await produce(services, run, blobKey);
  await inCustomer(caller, customerId, async (context) => {
    const stillOurs = await lockUnfinished(context, runId, eq(reportRuns.blobKey, blobKey));
    await (stillOurs ? conclude(context, stillOurs, outcome) : discardFile(context, { id: runId, blobKey }));
  });
}

export const generateJob: Job<{ runId: string }> = {
  name: 'generate-report',
  attempts: 3,
  run: generate,
  giveUp: (services, { customerId, runId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const run = await lockUnfinished(context, runId);
      if (run) await conclude(context, run, failed('error'));
    }),
};
