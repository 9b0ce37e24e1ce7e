import { and, eq, inArray, lt, type SQL, sql } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { companies } from '../../companies/server/tables.ts';
import { type DocumentType, isOfSeenType } from '../../documents/server/index.ts';
import { documentTypes } from '../../documents/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { owedStates } from '../schemas.ts';
import { type HandIn, handIns } from './tables.ts';

export interface Listed {
  row: HandIn;
  type: Pick<DocumentType, 'id' | 'key' | 'name' | 'sensitive' | 'partOfRecord' | 'expires'>;
  workerName: string;
  companyName: string;
}

/** The one condition for what the actor may see: their scope, less the types that are not for them. */
export function handInsInScope(context: ActorContext): SQL | undefined {
  const { customerId, companyId, contractId, workerId, typeId } = handIns;
  return and(
    inScope(context.actor, { customerId, companyId, contractId, personId: workerId }),
    isOfSeenType(context, typeId),
  );
}

export const isOwed = inArray(handIns.state, owedStates);
export const isOverdue = (now: Date): SQL | undefined => and(isOwed, lt(handIns.dueOn, dayOf(now)));

export function selectHandIns(context: Context, where: SQL | undefined, cursor = sql<string[]>`null`) {
  const { id, key, name, sensitive, partOfRecord, expires } = documentTypes;
  return context.db
    .select({
      cursor,
      row: handIns,
      type: { id, key, name, sensitive, partOfRecord, expires },
      workerName: people.name,
      companyName: companies.name,
    })
    .from(handIns)
    .innerJoin(documentTypes, ofCustomer(context, documentTypes, eq(id, handIns.typeId)))
    .innerJoin(people, ofCustomer(context, people, eq(people.id, handIns.workerId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, handIns.companyId)))
    .where(ofCustomer(context, handIns, where))
    .$dynamic();
}

export async function findHandIn(context: ActorContext, id: string): Promise<Listed> {
  return found((await selectHandIns(context, and(handInsInScope(context), eq(handIns.id, id))))[0]);
}

export const lockWhere = (context: Context, where: SQL | undefined): Promise<Listed[]> =>
  selectHandIns(context, where).orderBy(handIns.id).for('update', { of: handIns });

/** All of them, or a 404. */
export async function lockHandIns(context: ActorContext, ids: readonly string[]): Promise<Listed[]> {
  const locked = await lockWhere(context, and(handInsInScope(context), anyOf(handIns.id, ids)));
  return found(locked.length === new Set(ids).size ? locked : null);
}
