import { and, inArray } from 'drizzle-orm';
import { requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import type { DocumentCategory } from '../../documents/schemas.ts';
import { requireUsableType, resolveRecipients } from '../../documents/server/index.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { handInLinks } from '../links.ts';
import { handInNotices, refuse } from '../locales/server.ts';
import { type Asked, askedShape, askInput, handInPermissions, openStates } from '../schemas.ts';
import { recordEvents, tellWorkers } from './moves.ts';
import { planReminders } from './remind.ts';
import { handIns } from './tables.ts';

export interface Asking {
  contractId: string;
  typeId: string;
  note?: string | null;
  dueOn?: string | null;
  category?: DocumentCategory;
  sourceId?: string;
  /** The caller tells the worker, in a notice of its own. */
  quietly?: boolean;
}

/** The actor may ask for documents of all these types. */
export async function requireAskable(context: ActorContext, typeIds: readonly string[]): Promise<void> {
  requirePermission(context.actor, handInPermissions.ask);
  for (const typeId of new Set(typeIds)) await requireUsableType(context, typeId);
}

/** Another note makes it another document, such as a second course's certificate; no note means any of the type. */
async function notYetAsked(context: ActorContext, items: readonly Asking[]): Promise<Asking[]> {
  await takeTurn(context, 'hand-ins');
  const { contractId, typeId, note, state } = handIns;
  const theirs = anyOf(
    contractId,
    items.map((item) => item.contractId),
  );
  const open = await context.db
    .select({ contractId, typeId, note })
    .from(handIns)
    .where(ofCustomer(context, handIns, theirs, inArray(state, openStates)));
  const keyOf = (item: Asking): string => `${item.contractId} ${item.typeId} ${item.note ?? ''}`;
  const taken = new Set(open.flatMap((row) => [keyOf(row), keyOf({ ...row, note: null })]));
  return items.filter((item) => !taken.has(keyOf(item)) && taken.add(keyOf(item)));
}

/** In a fixed number of queries. Whoever already owes the same document is not asked twice. */
export async function askFor(context: ActorContext, items: readonly Asking[]): Promise<Asked> {
  if (items.length === 0) return { asked: 0, alreadyAsked: 0 };
  const { actor, db, now } = context;
  await requireAskable(
    context,
    items.map(({ typeId }) => typeId),
  );
  const today = dayOf(now);
  if (items.some(({ dueOn }) => dueOn && dueOn < today)) throw refuse('HAND_IN_DUE_IN_PAST');
  const reached = await db
    .select({ contractId: contracts.id, workerId: contracts.workerId, companyId: contracts.companyId })
    .from(contracts)
    .where(
      and(
        contractsInScope(actor),
        anyOf(
          contracts.id,
          items.map(({ contractId }) => contractId),
        ),
      ),
    );
  const contractOf = new Map(reached.map((contract) => [contract.contractId, contract]));

  const rows = (await notYetAsked(context, items)).map((item) => ({
    ...found(contractOf.get(item.contractId)),
    id: newId(),
    typeId: item.typeId,
    category: item.category ?? 'other',
    state: 'pending' as const,
    version: 1,
    askedById: actor.personId,
    askedByName: actor.name,
    note: item.note ?? null,
    dueOn: item.dueOn ?? null,
    sourceId: item.sourceId ?? null,
    createdAt: now,
    changedAt: now,
    quietly: item.quietly,
  }));
  await insertMany(context, handIns, rows);
  await recordEvents(context, 'asked', rows);
  await tellWorkers(
    context,
    handInNotices.asked,
    rows.filter(({ quietly }) => !quietly),
    () => handInLinks.owed,
  );
  for (const dueOn of new Set(rows.flatMap((row) => row.dueOn ?? []))) await planReminders(context, dueOn);
  return { asked: rows.length, alreadyAsked: items.length - rows.length };
}

export const askRoute = route({
  method: 'POST',
  path: '/hand-ins',
  summary: 'Ask workers for a document. Those who already owe the same one are not asked again',
  access: handInPermissions.ask,
  body: askInput,
  response: askedShape,
  status: 201,
  async handle(context, { body: { recipients, ...asking } }) {
    const reached = await resolveRecipients(context, recipients);
    return askFor(
      context,
      reached.map(({ contractId }) => ({ ...asking, contractId })),
    );
  },
});
