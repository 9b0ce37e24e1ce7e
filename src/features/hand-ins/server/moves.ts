import { sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { refuse, standings } from '../locales/server.ts';
import { type HandInEventKind, type HandInState, openStates } from '../schemas.ts';
import type { Listed } from './select-hand-ins.ts';
import { type HandIn, handInEvents, handIns } from './tables.ts';

type Move = Exclude<HandInEventKind, 'asked' | 'reminded'>;

const moves: Record<Move, { from: readonly HandInState[]; to: HandInState }> = {
  // Until someone decides, the worker may still change a blurred photo.
  answered: { from: openStates, to: 'answered' },
  returned: { from: ['answered'], to: 'review' },
  approved: { from: ['answered'], to: 'approved' },
  cancelled: { from: openStates, to: 'cancelled' },
};

export const allows = (state: HandInState, move: Move): boolean => moves[move].from.includes(state);

/** What a refusal calls it, so that a batch names the one at fault. */
export const naming = ({ type, workerName }: Listed): Record<string, string> => ({ type: type.name, name: workerName });

export function requireMove(listed: readonly Listed[], move: Move): void {
  const wrong = listed.find(({ row }) => !allows(row.state, move));
  if (wrong) throw refuse('HAND_IN_WRONG_STATE', { ...naming(wrong), state: standings[wrong.row.state] });
}

export function requireOthers({ actor }: ActorContext, listed: readonly Listed[]): void {
  if (listed.some(({ row }) => row.workerId === actor.personId)) throw refuse('HAND_IN_OWN');
}

type Subject = Pick<HandIn, 'id' | 'workerId' | 'companyId'>;

/** Writes the history and the audit trail. The trail takes no words, which may tell of someone's health. */
export async function recordEvents(
  context: Context,
  kind: HandInEventKind,
  rows: readonly Subject[],
  note: string | null = null,
): Promise<void> {
  const event = { kind, note, actorName: context.actor?.name ?? null, at: context.now };
  await insertMany(
    context,
    handInEvents,
    rows.map(({ id }) => ({ ...event, id: newId(), handInId: id })),
  );
  if (!context.actor) return;
  const action = `hand-in.${kind}` as const;
  await audit(
    context,
    ...rows.map(({ id, workerId, companyId }) => ({ action, subjectId: id, personId: workerId, companyId })),
  );
}

/** Call it with the rows locked. */
export async function makeMove(
  context: Context,
  listed: readonly Listed[],
  move: Move,
  note: string | null,
): Promise<void> {
  requireMove(listed, move);
  const rows = listed.map(({ row }) => row);
  await context.db
    .update(handIns)
    .set({
      state: moves[move].to,
      version: sql`${handIns.version} + 1`,
      changedAt: context.now,
      ...(move === 'answered' ? { answeredAt: context.now, reason: null } : { reason: note }),
    })
    .where(
      ofCustomer(
        context,
        handIns,
        anyOf(
          handIns.id,
          rows.map(({ id }) => id),
        ),
      ),
    );
  await recordEvents(context, move, rows, note);
}

/** One notice for each worker, however many of these are theirs. */
export function tellWorkers(
  context: Context,
  notice: Notice,
  rows: readonly Subject[],
  linkOf: (id: string) => string,
): Promise<void> {
  const links = new Map(rows.map(({ id, workerId }) => [workerId, linkOf(id)]));
  return notify(
    context,
    notice,
    [...links].map(([personId, link]) => ({ personId, link })),
  );
}
