import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { ledgerAccounts } from './tables.ts';

export type LedgerAccount = typeof ledgerAccounts.$inferSelect;
export type NewAccount = Pick<LedgerAccount, 'kind' | 'ownerId' | 'companyId' | 'name' | 'guarded'>;

const manyAccounts = 300;

/** By owner. Nothing in the ledger checks a scope: the caller has found the owners within its own. */
export async function accountsOf(
  context: Context,
  kind: string,
  ownerIds: Iterable<string>,
): Promise<Map<string, LedgerAccount>> {
  const rows = await context.db
    .select()
    .from(ledgerAccounts)
    .where(ofCustomer(context, ledgerAccounts, eq(ledgerAccounts.kind, kind), anyOf(ledgerAccounts.ownerId, ownerIds)));
  return new Map(rows.map((row) => [row.ownerId, row]));
}

/** In the order asked. An account that its owner already has is given back as it stands. */
export async function openAccounts(context: Context, wanted: readonly NewAccount[]): Promise<LedgerAccount[]> {
  const keyOf = ({ kind, ownerId }: NewAccount): string => `${kind} ${ownerId}`;
  // In one order, so that two who open the same accounts do not wait for each other.
  const rows = wanted
    .toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1))
    .map(({ kind, ownerId, companyId, name, guarded }) => ({
      ...{ id: newId(), kind, ownerId, companyId, name, guarded },
      createdAt: context.now,
    }));
  const opened = await insertNew(context, ledgerAccounts, rows);
  // Not after the commit: they are posted to before it, and a plan made for a small table reads them all for each entry.
  if (opened.size >= manyAccounts) await context.db.execute(sql`analyze (skip_locked) ${ledgerAccounts}`);

  const ownerIds = wanted.map(({ ownerId }) => ownerId);
  const byKind = new Map<string, Map<string, LedgerAccount>>();
  for (const kind of new Set(wanted.map((account) => account.kind)))
    byKind.set(kind, await accountsOf(context, kind, ownerIds));
  return wanted.map(({ kind, ownerId }) => found(byKind.get(kind)?.get(ownerId)));
}

export async function openAccount(context: Context, wanted: NewAccount): Promise<LedgerAccount> {
  return found((await openAccounts(context, [wanted]))[0]);
}

/** By account id. */
export async function balancesOf(context: Context, accountIds: Iterable<string>): Promise<Map<string, number>> {
  const rows = await context.db
    .select({ id: ledgerAccounts.id, balance: ledgerAccounts.balance })
    .from(ledgerAccounts)
    .where(ofCustomer(context, ledgerAccounts, anyOf(ledgerAccounts.id, accountIds)));
  return new Map(rows.map(({ id, balance }) => [id, balance]));
}

/** For an amount that depends on a balance, or for several postings in turn: lock all their accounts first, in one call. */
export async function lockAccounts(
  context: Context,
  accountIds: Iterable<string>,
): Promise<Map<string, LedgerAccount>> {
  const rows = await context.db
    .select()
    .from(ledgerAccounts)
    .where(ofCustomer(context, ledgerAccounts, anyOf(ledgerAccounts.id, accountIds)))
    .orderBy(ledgerAccounts.id)
    .for('no key update');
  return new Map(rows.map((row) => [row.id, row]));
}
