import { and, eq } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { type Run, reportRuns } from './tables.ts';

export const inDays = (now: Date, days: number): Date => new Date(now.getTime() + days * 86_400_000);

export const discardFileJob: Job<{ runId: string; blobKey: string }> = {
  name: 'discard-report-file',
  attempts: 14,
  async run(services, { customerId, runId, blobKey }) {
    await services.blobs.remove(blobKey);
    await inCustomer(inBackground(services), customerId, (context) =>
      context.db
        .update(reportRuns)
        .set({ blobKey: null, rights: null })
        .where(and(byId(context, reportRuns, runId), eq(reportRuns.blobKey, blobKey))),
    );
  },
};

/** Has its bytes, whole or not, removed from the disk: now, or at the given time. */
export async function discardFile(
  context: Context,
  { id, blobKey }: Pick<Run, 'id' | 'blobKey'>,
  at?: Date,
): Promise<void> {
  if (blobKey) await enqueue(context, discardFileJob, { runId: id, blobKey }, at);
}

export const forgetRunJob: Job<{ runId: string }> = {
  name: 'forget-report-run',
  attempts: 14,
  run: (services, { customerId, runId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const [run] = await context.db
        .delete(reportRuns)
        .where(byId(context, reportRuns, runId))
        .returning();
      if (run) await discardFile(context, run);
    }),
};
