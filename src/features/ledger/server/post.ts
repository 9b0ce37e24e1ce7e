import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { centavos, formatMoney, sum } from '../../../rules/money.ts';
import { refuse, words } from '../locales/server.ts';
import { type LedgerAccount, lockAccounts } from './accounts.ts';
import { ledgerEntries, ledgerTransactions } from './tables.ts';

export interface Entry {
  accountId: string;
  /** Centavos; negative for what leaves. */
  amount: number;
}

export interface Posting {
  /** Names what is paid for, such as `card-load:<id>`. A key posts once in a customer. */
  key: string;
  kind: string;
  /** Shown on the statement of every account that it touches. */
  description: Text;
  /** They sum to zero. Those of one account are added up. */
  entries: readonly Entry[];
}

export interface Posted {
  id: string;
  /** False when the key had been posted before, and nothing moved now. */
  isNew: boolean;
}

type Amounts = Map<string, number>;
type Known = { id: string; amounts: Amounts };

/** The two entries that take an amount from one account to another. */
export const moving = (amount: number, fromId: string, toId: string): Entry[] => [
  { accountId: fromId, amount: -amount },
  { accountId: toId, amount },
];

function amountsOf({ key, entries }: Posting): Amounts {
  const amounts: Amounts = new Map();
  for (const { accountId, amount } of entries) amounts.set(accountId, (amounts.get(accountId) ?? 0) + centavos(amount));
  for (const [accountId, amount] of amounts) if (amount === 0) amounts.delete(accountId);
  if (amounts.size === 0 || sum([...amounts.values()]) !== 0)
    throw new RangeError(`The entries of ${key} must move something and sum to zero`);
  return amounts;
}

const areEqual = (one: Amounts, other: Amounts): boolean =>
  one.size === other.size && [...one].every(([accountId, amount]) => other.get(accountId) === amount);

export const itsTransaction = and(
  eq(ledgerTransactions.customerId, ledgerEntries.customerId),
  eq(ledgerTransactions.id, ledgerEntries.transactionId),
);

async function postedUnder(context: Context, keys: string[]): Promise<Map<string, Known>> {
  const { id, key } = ledgerTransactions;
  const rows = await context.db
    .select({ id, key, accountId: ledgerEntries.accountId, amount: ledgerEntries.amount })
    .from(ledgerTransactions)
    .innerJoin(ledgerEntries, itsTransaction)
    .where(ofCustomer(context, ledgerTransactions, anyOf(key, keys)));
  const known = new Map<string, Known>();
  for (const row of rows) {
    const transaction = known.get(row.key) ?? { id: row.id, amounts: new Map() };
    transaction.amounts.set(row.accountId, row.amount);
    known.set(row.key, transaction);
  }
  return known;
}

/** Names the balance as it stood and all that is missing, and not the point in a long list at which it ran out. */
function requireFunds(accounts: Map<string, LedgerAccount>, entries: { accountId: string; balance: number }[]): void {
  const short = entries.filter(({ accountId, balance }) => balance < 0 && accounts.get(accountId)?.guarded);
  const account = accounts.get(short[0]?.accountId ?? '');
  if (!account) return;
  const lowest = short.reduce((low, entry) => (entry.accountId === account.id ? Math.min(low, entry.balance) : low), 0);
  const { name, balance } = account;
  throw refuse('INSUFFICIENT_BALANCE', { name, balance: formatMoney(balance), missing: formatMoney(-lowest) });
}

async function write(context: Context, postings: readonly Posting[], reversesId: string | null): Promise<Posted[]> {
  if (postings.length === 0) return [];
  const wanted = postings.map((posting) => ({ ...posting, amounts: amountsOf(posting) }));
  const accountIds = wanted.flatMap(({ amounts }) => [...amounts.keys()]);
  const accounts = await lockAccounts(context, accountIds);
  // Read under the locks, so that whoever waited for the same posting finds it.
  const keys = postings.map(({ key }) => key);
  const known = await postedUnder(context, keys);

  const nextId = idsInSequence();
  const stamp = { reversesId, authorName: context.actor?.name ?? null, at: context.now, day: dayOf(context.now) };
  const running = new Map(
    [...accounts].map(([id, { balance, entryCount }]) => [id, { balance, sequence: entryCount }]),
  );
  const transactions: Omit<typeof ledgerTransactions.$inferSelect, 'customerId'>[] = [];
  const entries: Omit<typeof ledgerEntries.$inferSelect, 'customerId'>[] = [];
  const posted = wanted.map(({ key, kind, description, amounts }): Posted => {
    const earlier = known.get(key);
    if (earlier && !areEqual(earlier.amounts, amounts)) throw refuse('KEY_REUSED');
    if (earlier) return { id: earlier.id, isNew: false };

    const id = nextId();
    known.set(key, { id, amounts });
    transactions.push({ id, key, kind, description, entryCount: amounts.size, ...stamp });
    for (const [accountId, amount] of amounts) {
      const before = found(running.get(accountId));
      const after = { balance: centavos(before.balance + amount), sequence: before.sequence + 1 };
      running.set(accountId, after);
      entries.push({ id: nextId(), transactionId: id, accountId, amount: centavos(amount), ...after });
    }
    return { id, isNew: true };
  });
  requireFunds(accounts, entries);
  await insertMany(context, ledgerTransactions, transactions);
  await insertMany(context, ledgerEntries, entries);
  return posted;
}

/** All or none, in the order given, in four statements however many they are. */
export const postMany = (context: Context, postings: readonly Posting[]): Promise<Posted[]> =>
  write(context, postings, null);

export async function post(context: Context, posting: Posting): Promise<Posted> {
  return found((await postMany(context, [posting]))[0]);
}

/** The only correction: a transaction with the opposite entries, once. It is refused if the money has been spent. */
export async function reverse(context: Context, transactionId: string, reason: string): Promise<Posted> {
  const entries = await context.db
    .select()
    .from(ledgerEntries)
    .where(ofCustomer(context, ledgerEntries, eq(ledgerEntries.transactionId, transactionId)));
  found(entries[0]);
  const posting = {
    key: `reversal:${transactionId}`,
    kind: 'reversal',
    description: fill(words.reversal, { reason }),
    entries: entries.map(({ accountId, amount }) => ({ accountId, amount: -amount })),
  };
  return found((await write(context, [posting], transactionId))[0]);
}
