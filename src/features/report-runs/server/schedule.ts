import { and, eq } from 'drizzle-orm';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import { verbatim } from '../../../rules/language.ts';
import { nextRunAfter } from './next-run.ts';
import { queueRun, startRun } from './request-run.ts';
import { resolve } from './resolve.ts';
import { type SavedReport, savedReports } from './tables.ts';

/** Sets the next run. A job for any other moment finds that it is no longer wanted. */
export async function planNextRun(context: Context, saved: SavedReport, after = context.now): Promise<SavedReport> {
  const nextRunAt = saved.schedule && nextRunAfter(saved.schedule, after);
  if (nextRunAt?.getTime() === saved.nextRunAt?.getTime()) return saved;
  await context.db
    .update(savedReports)
    .set({ nextRunAt })
    .where(byId(context, savedReports, saved.id));
  if (nextRunAt)
    await enqueue(context, scheduledRunJob, { savedReportId: saved.id, dueAt: nextRunAt.toISOString() }, nextRunAt);
  return { ...saved, nextRunAt };
}

async function start(context: Context, saved: SavedReport): Promise<void> {
  const { id, personId, role, language, format, definition, amountCharged } = saved;
  const owner = await onBehalfOf({ ...context, language }, personId, role);
  try {
    await startRun(owner, await resolve(owner, definition), { saved, format, scheduled: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The run is refused in its turn, which tells the owner and ends the schedule.
    const run = { personId, role, language, format, definition, amountCharged, name: verbatim(saved.name) };
    await queueRun(context, { ...run, savedReportId: id, scheduled: true, filterWords: [] });
  }
}

/** After a long stop it runs once, not once for each day missed. */
export const scheduledRunJob: Job<{ savedReportId: string; dueAt: string }> = {
  name: 'run-scheduled-report',
  attempts: 14,
  pausable: true,
  run: (services, { customerId, savedReportId, dueAt }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const due = new Date(dueAt);
      const [saved] = await context.db
        .select()
        .from(savedReports)
        .where(and(byId(context, savedReports, savedReportId), eq(savedReports.nextRunAt, due)))
        .for('update');
      if (!saved) return;
      await planNextRun(context, saved, due > context.now ? due : context.now);
      await start(context, saved);
    }),
};
