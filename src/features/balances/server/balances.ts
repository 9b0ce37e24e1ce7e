import { eq, type SQL } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { companies } from '../../companies/server/tables.ts';
import { accountsOf, type LedgerAccount, openAccount } from '../../ledger/server/index.ts';
import { words } from '../locales/server.ts';
import { namedBalances } from './tables.ts';

export interface Balance {
  /** A general balance has its company's id. */
  id: string;
  companyId: string;
  companyName: string;
  name: string;
  general: boolean;
  amount: number;
  /** Null until `accountOfBalance` is first asked for it. */
  accountId: string | null;
}

export const accountKind = 'balance';

async function balancesWhere(context: Context, ofCompanies: SQL): Promise<Balance[]> {
  const holders = await context.db
    .select({ companyId: companies.id, companyName: companies.name })
    .from(companies)
    .where(ofCompanies)
    .orderBy(companies.foldedName, companies.id);
  const companyIds = holders.map(({ companyId }) => companyId);
  const named = await context.db
    .select()
    .from(namedBalances)
    .where(ofCustomer(context, namedBalances, anyOf(namedBalances.companyId, companyIds)))
    .orderBy(namedBalances.foldedName);
  const byCompany = groupsByKey(named, ({ companyId }) => companyId);
  const accounts = await accountsOf(context, accountKind, [...companyIds, ...named.map(({ id }) => id)]);
  return holders.flatMap((holder) => {
    const general = { id: holder.companyId, name: words.general[context.language] };
    return [general, ...(byCompany.get(holder.companyId) ?? [])].map(({ id, name }) => {
      const account = accounts.get(id);
      const held = { amount: account?.balance ?? 0, accountId: account?.id ?? null };
      return { ...holder, id, name, general: id === holder.companyId, ...held };
    });
  });
}

export const balancesInScope = (context: ActorContext): Promise<Balance[]> =>
  balancesWhere(context, inScope(context.actor, { customerId: companies.customerId, companyId: companies.id }));

/** The general one first. Checks no scope. */
export const balancesOfCompany = (context: Context, companyId: string): Promise<Balance[]> =>
  balancesWhere(context, byId(context, companies, companyId));

/** Whatever the scope: for a job, or a record whose own access has been checked. */
export async function readBalance(context: Context, id: string): Promise<Balance> {
  const [named] = await context.db
    .select()
    .from(namedBalances)
    .where(byId(context, namedBalances, id));
  return found((await balancesOfCompany(context, named?.companyId ?? id)).find((balance) => balance.id === id));
}

export async function findBalance(context: ActorContext, id: string): Promise<Balance> {
  const balance = await readBalance(context, id);
  const reach = inScope(context.actor, { customerId: companies.customerId, companyId: companies.id });
  const [company] = await context.db
    .select({ id: companies.id })
    .from(companies)
    .where(ofCustomer(context, companies, reach, eq(companies.id, balance.companyId)));
  found(company);
  return balance;
}

export const labelOf = ({ name, companyName }: Balance): string => `${name} · ${companyName}`;

/** The account to post to. */
export function accountOfBalance(context: Context, balance: Balance): Promise<LedgerAccount> {
  const { id: ownerId, companyId, general, companyName } = balance;
  const name = general ? companyName : labelOf(balance);
  return openAccount(context, { kind: accountKind, ownerId, companyId, name, guarded: true });
}

/** The other side of what a company sends to the operator (`funding`), and of what it pays of each kind of debt. */
export const outsideAccount = (context: Context, kind: string, companyId: string): Promise<LedgerAccount> =>
  openAccount(context, { kind: `outside:${kind}`, ownerId: companyId, companyId, name: kind, guarded: false });
