import { eq, type SQL, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { resellerPeople, resellers } from './tables.ts';

export type Reseller = typeof resellers.$inferSelect;

/** A subquery: the id of the active reseller that the actor works for, or no row. */
export function ownResellerIds({ customerId, actor }: ActorContext): SQL {
  return sql`select own.id from ${resellerPeople} member
    join ${resellers} own on own.customer_id = member.customer_id and own.id = member.reseller_id
    where member.customer_id = ${customerId} and member.id = ${actor.personId} and own.active`;
}

/** Null in any other role, and for a person of no active reseller. */
export async function ownReseller(context: ActorContext): Promise<Reseller | null> {
  if (context.actor.role !== 'REVENDEDOR') return null;
  const [reseller] = await context.db
    .select()
    .from(resellers)
    .where(ofCustomer(context, resellers, sql`${resellers.id} in (${ownResellerIds(context)})`));
  return reseller ?? null;
}

/** At the operator, whoever is acting. */
export async function findReseller(context: Context, id: string): Promise<Reseller> {
  const [reseller] = await context.db
    .select()
    .from(resellers)
    .where(byId(context, resellers, id));
  return found(reseller);
}

export async function peopleOfReseller(context: Context, resellerId: string): Promise<string[]> {
  const members = await context.db
    .select({ id: resellerPeople.id })
    .from(resellerPeople)
    .where(ofCustomer(context, resellerPeople, eq(resellerPeople.resellerId, resellerId)));
  return members.map(({ id }) => id);
}
