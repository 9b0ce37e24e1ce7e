import { onBehalfOf } from '../../../platform/server/actor.ts';
import { type ActorContext, type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job, type Payload } from '../../../platform/server/jobs/job.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { changeImport } from './counts.ts';
import type { Import } from './import-kind.ts';
import { imports } from './tables.ts';

export type TaskIds = { importId: string; taskId: string };

/** One transaction of a task, with the import locked, on behalf of the person who asked for it. */
export type Step = <Value>(work: (context: ActorContext, source: Import) => Promise<Value>) => Promise<Value>;

interface Task {
  name: string;
  /** Starts by clearing what an earlier run left, since it may follow a crash. */
  run(services: Services, step: Step): Promise<void>;
  giveUp(context: Context, source: Import): Promise<void>;
}

/** The import has been given other work, or another run has taken this one over. */
class Overtaken extends Error {}

async function lock(context: Context, id: string): Promise<Import | undefined> {
  const [source] = await context.db
    .select()
    .from(imports)
    .where(byId(context, imports, id))
    .for('no key update');
  return source;
}

const stepsBetweenStatistics = 10;

function stepsOf(services: Services, { customerId, importId, taskId }: Payload<TaskIds>): Step {
  const attemptId = newId();
  let steps = 0;
  return async (work) => {
    const first = steps++ === 0;
    if (steps % stepsBetweenStatistics === 0) await services.database.refreshStatistics();
    return inCustomer(inBackground(services), customerId, async (context) => {
      const source = await lock(context, importId);
      if (source?.taskId !== taskId || (!first && source.attemptId !== attemptId)) throw new Overtaken();
      if (first) await changeImport(context, importId, { attemptId, state: 'processing' });
      return work(await onBehalfOf(context, found(source.taskPersonId), found(source.taskRole)), source);
    });
  };
}

/** Background work on one import, in short steps, of which only the newest run may write. */
export function importTask(task: Task): Job<TaskIds> {
  return {
    name: task.name,
    pausable: true,
    attempts: 3,
    async run(services, ids) {
      await task.run(services, stepsOf(services, ids)).catch((error: unknown) => {
        if (!(error instanceof Overtaken)) throw error;
      });
      await services.database.refreshStatistics();
    },
    giveUp: (services, { customerId, importId, taskId }) =>
      inCustomer(inBackground(services), customerId, async (context) => {
        const source = await lock(context, importId);
        if (source?.taskId === taskId) await task.giveUp(context, source);
      }),
  };
}

/** Gives the import its next task, in place of any that was scheduled. */
export async function startTask(
  context: ActorContext,
  importId: string,
  job: Job<TaskIds>,
  changes: Partial<Import>,
): Promise<void> {
  const taskId = newId();
  const { personId, role } = context.actor;
  await changeImport(context, importId, {
    ownerId: personId,
    taskId,
    taskPersonId: personId,
    taskRole: role,
    publishAt: null,
    ...changes,
  });
  await enqueue(context, job, { importId, taskId }, changes.publishAt ?? undefined);
}
