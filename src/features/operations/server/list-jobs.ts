import { and, eq, inArray, ne, or, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { failureShape, storedFailure } from '../../../platform/server/jobs/failure.ts';
import { type QueuedJob, queuedJobs } from '../../../platform/server/jobs/queued-jobs.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { namesOfCustomers } from '../../customers/server/index.ts';
import { jobTitle } from '../locales/jobs.ts';
import { type JobState, jobShape, jobsQuery, operationPermissions } from '../schemas.ts';

const listedJobShape = jobShape.extend({ failure: failureShape.nullable() }).meta({ id: 'Job' });

const storedAs = {
  failed: 'failed',
  retrying: 'retry',
  running: 'active',
  waiting: 'created',
} as const satisfies Record<JobState, QueuedJob['state']>;

/** That a customer has such a job says that someone there has made a report. */
const secretJob = 'ombudsman-round';

export const ownerOfJob = sql<string>`${queuedJobs.data} ->> 'customerId'`;

/** A secret job shows only once it has failed, and then under no customer. */
function matching({ state, customerId }: z.output<typeof jobsQuery>): SQL | undefined {
  const overt = ne(queuedJobs.name, secretJob);
  return and(
    inArray(queuedJobs.state, state ? [storedAs[state]] : Object.values(storedAs)),
    customerId ? and(overt, eq(ownerOfJob, customerId)) : or(overt, eq(queuedJobs.state, 'failed')),
  );
}

function stateOf({ state }: QueuedJob): JobState {
  if (state === 'failed') return 'failed';
  if (state === 'active') return 'running';
  return state === 'retry' ? 'retrying' : 'waiting';
}

function present(context: ActorContext, job: QueuedJob, names: Map<string, string>): z.input<typeof listedJobShape> {
  const failed = job.state === 'failed';
  const declared = context.services.features.flatMap(({ jobs = [] }) => jobs).find(({ name }) => name === job.name);
  const settles = failed && may(context.actor, operationPermissions.retry);
  const customerId = job.name === secretJob ? null : (job.data.customerId ?? null);
  return {
    id: job.id,
    name: job.name,
    title: jobTitle(job.name)[context.language],
    state: stateOf(job),
    customerId,
    customerName: names.get(customerId ?? '') ?? null,
    dueAt: job.startAfter.toISOString(),
    failedAt: failed ? (job.completedOn?.toISOString() ?? null) : null,
    attempts: job.state === 'created' ? 0 : job.retryCount + 1,
    failure: storedFailure(job.output),
    tidiedUp: failed && declared?.giveUp !== undefined,
    can: { retry: settles && declared !== undefined, dismiss: settles },
  };
}

export const countFailedJobs = async ({ db }: Context): Promise<number> =>
  db.$count(queuedJobs, eq(queuedJobs.state, 'failed'));

export const listJobsRoute = route({
  method: 'GET',
  path: '/jobs',
  summary: "Every customer's unfinished background jobs, the next due first; with `state=failed`, the latest first",
  access: operationPermissions.viewSchedule,
  query: jobsQuery,
  response: pageOf(listedJobShape),
  async handle(context, { query }) {
    const order: Order = [
      [queuedJobs.startAfter, query.state === 'failed' ? 'desc' : 'asc'],
      [queuedJobs.id, 'asc'],
    ];
    const page = await readPage(context, query, order, ({ cursor, after }) =>
      context.db
        .select({ cursor, job: queuedJobs })
        .from(queuedJobs)
        .where(and(matching(query), after))
        .$dynamic(),
    );
    const names = await namesOfCustomers(
      context,
      page.items.flatMap(({ job }) => job.data.customerId ?? []),
    );
    return mapPage(page, ({ job }) => present(context, job, names));
  },
});
