import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dismissJob, queuedJobs, reviveJob } from '../../../platform/server/jobs/queued-jobs.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { operationPermissions } from '../schemas.ts';

async function refuseUnfailed({ db }: ActorContext, id: string): Promise<never> {
  const exists = (await db.$count(queuedJobs, eq(queuedJobs.id, id))) > 0;
  throw exists ? refuse('JOB_NOT_FAILED') : refuseRequest('NOT_FOUND');
}

export const retryJobRoute = route({
  method: 'POST',
  path: '/jobs/:id/retry',
  summary: 'Queue a failed job again, with all its attempts',
  access: operationPermissions.retry,
  params: idParams,
  async handle(context, { params: { id } }) {
    const { name } = (await reviveJob(context.db, id)) ?? (await refuseUnfailed(context, id));
    if (!context.services.features.some(({ jobs }) => jobs?.some((job) => job.name === name)))
      throw refuse('JOB_RETIRED', { name });
    await audit(context, { action: 'job.retried', subjectId: id, after: { name } });
  },
});

export const dismissJobRoute = route({
  method: 'POST',
  path: '/jobs/:id/dismissal',
  summary: 'Take a failed job off the list without running it',
  access: operationPermissions.retry,
  params: idParams,
  async handle(context, { params: { id } }) {
    const { name } = (await dismissJob(context.db, id)) ?? (await refuseUnfailed(context, id));
    await audit(context, { action: 'job.dismissed', subjectId: id, after: { name } });
  },
});
