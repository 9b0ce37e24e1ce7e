import { and, eq, exists, inArray, isNull, ne, type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { teamPermissions } from '../../teams/schemas.ts';
import { isOfSeenType, seesRecords } from './document-types.ts';
import { documentSendings, documentTypes, type WorkerDocument, workerDocuments } from './tables.ts';

const { customerId, companyId, contractId, workerId } = workerDocuments;

/** A taker is a third party: it gets only the types meant for one, and nothing hidden, replaced or cancelled. */
export function isForTakers(context: Context): SQL {
  const { typeId, visible, supersededById, state } = workerDocuments;
  const { id, sharedWithTakers, sensitive } = documentTypes;
  const shared = context.db
    .select({ id })
    .from(documentTypes)
    .where(ofCustomer(context, documentTypes, eq(sharedWithTakers, true), eq(sensitive, false)));
  const standing = [eq(visible, true), isNull(supersededById), ne(state, 'cancelled')];
  return ofCustomer(context, workerDocuments, inArray(typeId, shared), ...standing);
}

export const seesPay = (actor: Actor): boolean => actor.role !== 'GESTOR' || may(actor, teamPermissions.pay);

/** The one condition on `workerDocuments`: the actor's companies, team or own; then what it shows, and visibility. */
export function documentsInScope(context: ActorContext): SQL {
  const { actor } = context;
  const own = actor.scope.kind === 'own';
  return (
    and(
      inScope(actor, { customerId, companyId, contractId, personId: workerId }),
      isOfSeenType(context, workerDocuments.typeId),
      seesPay(actor) ? undefined : eq(workerDocuments.showsPay, false),
      seesRecords(actor) ? undefined : eq(workerDocuments.showsRecord, false),
      own ? eq(workerDocuments.visible, true) : undefined,
    ) ?? sql`false`
  );
}

/** For a query on `documentSendings`: the actor reaches one of its documents. */
export function sendingsInScope(context: ActorContext): SQL {
  const reached = context.db
    .select({ id: workerDocuments.id })
    .from(workerDocuments)
    .where(and(documentsInScope(context), eq(workerDocuments.sendingId, documentSendings.id)));
  return ofCustomer(context, documentSendings, exists(reached));
}

/** It waits for its worker to read or acknowledge it. Signatures have a list of their own. */
export const waitsForWorker = sql`(${workerDocuments.visible} and ${workerDocuments.mode} in ('read', 'acknowledge')
  and ${workerDocuments.state} in ('pending', 'answered'))`;

const selectDocuments = (context: ActorContext, ids: readonly string[]) =>
  context.db
    .select()
    .from(workerDocuments)
    .where(and(documentsInScope(context), anyOf(workerDocuments.id, ids)))
    .orderBy(workerDocuments.id);

function allOf(ids: readonly string[], documents: WorkerDocument[]): WorkerDocument[] {
  return found(documents.length === new Set(ids).size ? documents : null);
}

/** All of them, or 404. */
export async function findDocuments(context: ActorContext, ids: readonly string[]): Promise<WorkerDocument[]> {
  return allOf(ids, await selectDocuments(context, ids));
}

export async function lockDocuments(context: ActorContext, ids: readonly string[]): Promise<WorkerDocument[]> {
  return allOf(ids, await selectDocuments(context, ids).for('no key update'));
}

export async function findDocument(context: ActorContext, id: string): Promise<WorkerDocument> {
  return found((await findDocuments(context, [id]))[0]);
}

export async function lockDocument(context: ActorContext, id: string): Promise<WorkerDocument> {
  return found((await lockDocuments(context, [id]))[0]);
}

export async function changeDocuments(
  context: Context,
  ids: readonly string[],
  changes: Partial<WorkerDocument>,
): Promise<void> {
  if (ids.length === 0) return;
  await context.db
    .update(workerDocuments)
    .set(changes)
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, ids)));
}

export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);
