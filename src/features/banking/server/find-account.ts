import { and, eq, getTableColumns, type SQL } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companies } from '../../companies/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { payingAccounts } from './tables.ts';

/** With its company's name and number, it is all that a bank file or a boleto needs. */
export type PayingAccount = typeof payingAccounts.$inferSelect & { holderName: string; holderTaxId: string };

export const accountColumns = {
  ...getTableColumns(payingAccounts),
  holderName: companies.name,
  holderTaxId: companies.taxId,
};
export const itsCompany = and(
  eq(companies.customerId, payingAccounts.customerId),
  eq(companies.id, payingAccounts.companyId),
);

export function accountsInScope({ actor }: ActorContext): SQL {
  return inScope(actor, { customerId: payingAccounts.customerId, companyId: payingAccounts.companyId });
}

const select = (context: Context, where: SQL | undefined) =>
  context.db.select(accountColumns).from(payingAccounts).innerJoin(companies, itsCompany).where(where);

export async function findPayingAccount(context: ActorContext, id: string): Promise<PayingAccount> {
  return found((await select(context, and(accountsInScope(context), eq(payingAccounts.id, id))))[0]);
}

/** Oldest first, inactive ones included. */
export function payingAccountsOf(context: ActorContext, companyId: string): Promise<PayingAccount[]> {
  const where = and(accountsInScope(context), eq(payingAccounts.companyId, companyId));
  return select(context, where).orderBy(payingAccounts.id);
}

/** Whatever the scope: for a job, or a record whose own access has been checked. */
export async function readPayingAccount(context: Context, id: string): Promise<PayingAccount> {
  return found((await select(context, byId(context, payingAccounts, id)))[0]);
}

/** Checks no scope either. Holding the lock is what makes file numbers and boleto numbers unique. */
export async function lockPayingAccount(context: Context, id: string): Promise<PayingAccount> {
  const where = byId(context, payingAccounts, id);
  await context.db.select({ id: payingAccounts.id }).from(payingAccounts).where(where).for('no key update');
  return readPayingAccount(context, id);
}

export function requireActive({ active, name }: PayingAccount): void {
  if (!active) throw refuse('PAYING_ACCOUNT_INACTIVE', { name });
}
