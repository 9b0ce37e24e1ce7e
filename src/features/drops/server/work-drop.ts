import { and, eq, isNotNull } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job, type Payload } from '../../../platform/server/jobs/job.ts';
import { found, Refusal } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { importPermissions } from '../../imports/schemas.ts';
import { publishImport, recheckImport } from '../../imports/server/index.ts';
import { dropProblems } from '../locales/server.ts';
import { importsOf, isAtWork } from './progress.ts';
import { asActor, sendersOf } from './reach.ts';
import { settle, skip, sortFile, type Turn } from './sort-file.ts';
import { type Drop, type DropFile, dropFiles, drops } from './tables.ts';

type Ids = { dropId: string };

/** Imports share one queue, so a drop feeds it a few at a time: years of history never stand before someone's payday. */
const filesInATurn = 20;
const turnMilliseconds = 5000;
const pauseMilliseconds = 500;

async function passOn(context: Context, { drop, file }: Turn): Promise<void> {
  const [sender] = await sendersOf(context, drop, file.targetCustomerId);
  if (!sender) return;
  await asActor(context, sender, async (there) => {
    if (file.task === 'recheck') await recheckImport(there, found(file.importId));
    else if (may(sender, importPermissions.publish)) await publishImport(there, found(file.importId));
  });
}

/** An import that could not be given its task goes on showing where it stands. */
const abandon = (turn: Turn, problem: 'NOT_ALLOWED' | 'SORTING_FAILED'): Promise<boolean> =>
  turn.file.task === 'sort' ? skip(turn, dropProblems.error(problem)) : settle(turn, async () => {});

async function take(turn: Turn): Promise<void> {
  try {
    await (turn.file.task === 'sort' ? sortFile(turn) : settle(turn, (context) => passOn(context, turn)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await abandon(turn, 'NOT_ALLOWED');
  }
}

async function nextTurns(services: Services, { customerId, dropId }: Payload<Ids>): Promise<Turn[]> {
  const transaction: Turn['transaction'] = (work) => inCustomer(inBackground(services), customerId, work);
  const rows = await transaction(({ db }) =>
    db
      .select({ drop: drops, file: dropFiles })
      .from(dropFiles)
      .innerJoin(drops, eq(drops.id, dropFiles.dropId))
      .where(and(eq(dropFiles.dropId, dropId), isNotNull(dropFiles.task)))
      .orderBy(dropFiles.id)
      .limit(filesInATurn),
  );
  return rows.map((row) => ({ ...row, services, transaction }));
}

async function isLastTurnOver(context: Context, drop: Drop): Promise<boolean> {
  const files = await context.db.select().from(dropFiles).where(anyOf(dropFiles.id, drop.lastTurn));
  return ![...(await importsOf(context, await sendersOf(context, drop), files)).values()].some(isAtWork);
}

export const workDropJob: Job<Ids> = {
  name: 'work-drop',
  pausable: true,
  attempts: 3,
  async run(services, ids) {
    const turns = await nextTurns(services, ids);
    if (!turns[0]) return;
    const { drop, transaction } = turns[0];
    if (!(await transaction((context) => isLastTurnOver(context, drop))))
      return transaction((context) =>
        enqueue(context, workDropJob, { dropId: drop.id }, new Date(Date.now() + pauseMilliseconds)),
      );

    const [began, lastTurn] = [performance.now(), [] as string[]];
    for (const turn of turns) {
      await take(turn);
      lastTurn.push(turn.file.id);
      if (performance.now() - began > turnMilliseconds) break;
    }
    await transaction(async (context) => {
      await context.db.update(drops).set({ lastTurn }).where(eq(drops.id, drop.id));
      await enqueue(context, workDropJob, { dropId: drop.id });
    });
  },
  async giveUp(services, ids) {
    const [turn] = await nextTurns(services, ids);
    if (!turn) return;
    await abandon(turn, 'SORTING_FAILED');
    await turn.transaction((context) => enqueue(context, workDropJob, { dropId: ids.dropId }));
  },
};

/** Gives these files of the drop a task, to be done in the background and in order. */
export async function assign(context: Context, drop: Drop, fileIds: string[], task: DropFile['task']): Promise<void> {
  await context.db
    .update(dropFiles)
    .set({ task })
    .where(and(eq(dropFiles.dropId, drop.id), anyOf(dropFiles.id, fileIds)));
  await enqueue(context, workDropJob, { dropId: drop.id });
}
