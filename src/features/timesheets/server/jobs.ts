import { gt, lte, min, or, sql } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import type { Services } from '../../../platform/server/services.ts';
import { hasTimeClock, spansDue } from './due.ts';
import { addToBacklog, recalculateSome } from './recalculate.ts';
import type { Span } from './spans.ts';
import { timesheetRounds, timesheets } from './tables.ts';
import { tellManagers } from './tell.ts';

const minuteMs = 60_000;
const queuedIn = new WeakMap<Db, string>();

/** Queues one job for the transaction, however many changes it makes. */
export async function recalculateLater(context: Context, spans: readonly Span[]): Promise<void> {
  await addToBacklog(context, spans);
  if (spans.length === 0 || queuedIn.get(context.db) === context.customerId) return;
  queuedIn.set(context.db, context.customerId);
  await enqueue(context, recalculateJob, {});
}

const nextMultiple = (time: number, minutes: number): number =>
  (Math.floor(time / (minutes * minuteMs)) + 1) * minutes * minuteMs;

/** Queues the next round: on the hour, when periods may begin, or at the quarter before it by which some day has closed. */
async function keepRounds(context: Context, after: Date = context.now): Promise<void> {
  if (!(await hasTimeClock(context))) return;
  const [next] = await context.db
    .select({ dueAt: min(timesheets.dueAt) })
    .from(timesheets)
    .where(ofCustomer(context, timesheets, gt(timesheets.dueAt, after)));
  const closing = next?.dueAt ? nextMultiple(next.dueAt.getTime() - 1, 15) : Infinity;
  const nextAt = new Date(Math.min(closing, nextMultiple(after.getTime(), 60)));
  const claimed = await context.db
    .insert(timesheetRounds)
    .values({ customerId: context.customerId, nextAt })
    .onConflictDoUpdate({
      target: timesheetRounds.customerId,
      set: { nextAt },
      setWhere: or(lte(timesheetRounds.nextAt, after), gt(timesheetRounds.nextAt, nextAt)) ?? sql`true`,
    })
    .returning();
  if (claimed.length > 0) await enqueue(context, roundJob, { due: nextAt.toISOString() }, nextAt);
}

/** Takes in every waiting change, or those of some contracts, within the caller's transaction. */
export async function refreshTimesheets(context: Context, contractIds?: readonly string[]): Promise<void> {
  let hasWorked = false;
  while (await recalculateSome(context, contractIds)) hasWorked = true;
  if (hasWorked) await keepRounds(context);
}

async function workOffBacklog(services: Services, customerId: string): Promise<void> {
  const inTurn = <Result>(work: (context: Context) => Promise<Result>): Promise<Result> =>
    inCustomer(inBackground(services), customerId, work);
  let turns = 0;
  while (await inTurn(recalculateSome)) turns += 1;
  if (turns > 0) await inTurn(keepRounds);
  if (turns > 1) await services.database.refreshStatistics();
}

export const recalculateJob: Job<Record<never, string>> = {
  name: 'recalculate-timesheets',
  attempts: 5,
  run: (services, { customerId }) => workOffBacklog(services, customerId),
};

/** Closes days and begins periods as time passes. The next one is queued first, so that no failure ends the rounds. */
export const roundJob: Job<{ due: string }> = {
  name: 'advance-timesheets',
  pausable: true,
  attempts: 5,
  async run(services, { customerId, due }) {
    await inCustomer(inBackground(services), customerId, (context) => {
      // The queue's clock may be a little ahead of this process's.
      const early = Math.min(Math.max(Date.parse(due) - context.now.getTime(), 0), 5 * minuteMs);
      return keepRounds(context, new Date(context.now.getTime() + early));
    });
    await inCustomer(inBackground(services), customerId, async (context) =>
      addToBacklog(context, await spansDue(context)),
    );
    await workOffBacklog(services, customerId);
    await inCustomer(inBackground(services), customerId, tellManagers);
  },
};
