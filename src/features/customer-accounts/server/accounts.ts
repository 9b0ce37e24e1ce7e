import { eq, type SQL, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { ownResellerIds } from '../../resellers/server/index.ts';
import type { Suspender } from '../schemas.ts';
import { customerAccounts } from './tables.ts';

export type Account = typeof customerAccounts.$inferSelect;

/** These run at the operator. `customerActivated` also follows the end of a suspension. */
export const customerActivated = new DomainEvent<{ account: Account; resumed: boolean }>();
export const customerSuspended = new DomainEvent<{ account: Account; by: Suspender }>();

/** For a query that has `customerAccounts` in it. An administrator reaches all, a reseller its own, and others none. */
export function accountsInScope(context: ActorContext): SQL {
  const { role } = context.actor;
  if (role === 'ADMIN') return ofCustomer(context, customerAccounts);
  if (role !== 'REVENDEDOR') return sql`false`;
  return ofCustomer(context, customerAccounts, sql`${customerAccounts.resellerId} in (${ownResellerIds(context)})`);
}

async function selectAccount(context: Context, where: SQL, lock: boolean): Promise<Account | undefined> {
  const query = context.db.select().from(customerAccounts).where(where);
  return (await (lock ? query.for('no key update') : query))[0];
}

/** 404 outside the actor's scope. */
export async function findAccount(context: ActorContext, id: string, { lock = false } = {}): Promise<Account> {
  const reached = ofCustomer(context, customerAccounts, eq(customerAccounts.id, id), accountsInScope(context));
  return found(await selectAccount(context, reached, lock));
}

/** At the operator, whoever is acting: for jobs, and for records whose scope is already checked. */
export async function readAccount(context: Context, id: string, { lock = false } = {}): Promise<Account> {
  return found(await selectAccount(context, byId(context, customerAccounts, id), lock));
}

/** At the operator. Null for a customer that nobody bills. */
export async function accountOfCustomer(context: Context, customerId: string): Promise<Account | null> {
  const its = ofCustomer(context, customerAccounts, eq(customerAccounts.managedCustomerId, customerId));
  return (await selectAccount(context, its, false)) ?? null;
}

export async function updateAccount(context: Context, id: string, change: Partial<Account>): Promise<Account> {
  const [account] = await context.db
    .update(customerAccounts)
    .set(change)
    .where(byId(context, customerAccounts, id))
    .returning();
  return found(account);
}

export const isOperators = ({ customerId, managedCustomerId }: Account): boolean => customerId === managedCustomerId;
