import { gt, inArray } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { found } from '../../../platform/server/refusal.ts';
import { verbatim } from '../../../rules/language.ts';
import { refuse } from '../locales/server.ts';
import { definitionInput, historyDays, type RunInput } from '../schemas.ts';
import { forgetRunJob, inDays } from './discard.ts';
import { generateJob } from './generate.ts';
import { findSavedReport, own } from './own.ts';
import { type Resolved, requireFit, resolve } from './resolve.ts';
import { type Run, reportRuns, type SavedReport } from './tables.ts';
import { factsOf } from './trail.ts';

const mostQueued = 5;
const mostFiles = 200;

type NewRun = Omit<typeof reportRuns.$inferInsert, 'customerId' | 'state' | 'createdAt'>;

export async function queueRun(context: Context, values: NewRun): Promise<Run> {
  const { db, customerId, now } = context;
  const [inserted] = await db
    .insert(reportRuns)
    .values({ ...values, customerId, state: 'waiting', createdAt: now })
    .returning();
  const run = found(inserted);
  await enqueue(context, generateJob, { runId: run.id });
  await enqueue(context, forgetRunJob, { runId: run.id }, inDays(now, historyDays));
  return run;
}

/** Queues it with its period fixed, so that a wait past midnight changes nothing. */
export async function startRun(
  context: ActorContext,
  { plan, title, filterWords, definition }: Resolved,
  { saved, ...order }: Pick<Run, 'format' | 'scheduled'> & { saved: SavedReport | undefined },
): Promise<Run> {
  const { actor, language } = context;
  const run = await queueRun(context, {
    ...{ ...order, personId: actor.personId, role: found(actor.role), language, filterWords },
    name: saved ? verbatim(saved.name) : title,
    definition: { ...definition, period: plan.range },
    savedReportId: saved?.id ?? null,
    amountCharged: saved?.amountCharged ?? null,
  });
  const after = { ...factsOf(plan), format: order.format };
  await audit(context, { action: 'report-run.requested', subjectId: run.id, companyId: plan.companyId, after });
  return run;
}

async function requireRoom(context: ActorContext): Promise<void> {
  const { db, now, actor } = context;
  await takeTurn(context, `report-runs ${actor.personId}`);
  const queued = own(context, reportRuns, inArray(reportRuns.state, ['waiting', 'processing']));
  if ((await db.$count(reportRuns, queued)) >= mostQueued) throw refuse('TOO_MANY_RUNS', { most: mostQueued });
  if ((await db.$count(reportRuns, own(context, reportRuns, gt(reportRuns.expiresAt, now)))) >= mostFiles)
    throw refuse('TOO_MANY_REPORT_FILES', { most: mostFiles });
}

export async function requestRun(context: ActorContext, input: RunInput): Promise<Run> {
  const { standardId, savedReportId } = input;
  if (Boolean(standardId) === Boolean(savedReportId)) throw refuse('REPORT_NOT_NAMED');
  const saved = savedReportId ? await findSavedReport(context, savedReportId) : undefined;
  const usual = saved?.definition ?? definitionInput.parse({ standardId });
  const {
    period = usual.period,
    companyId = usual.companyId,
    filters = usual.filters,
    format = saved?.format ?? 'xlsx',
  } = input;
  const resolved = await resolve(context, { ...usual, period, companyId, filters });
  requireFit(resolved.plan, format);
  await requireRoom(context);
  return startRun(context, resolved, { saved, format, scheduled: false });
}
