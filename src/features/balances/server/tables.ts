import { sql } from 'drizzle-orm';
import { boolean, check, index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';
import { ledgerTransactions } from '../../ledger/server/tables.ts';

/** The balances besides the general one, which needs no row: it has its company's id. */
export const namedBalances = pgTable(
  'named_balances',
  {
    ...customerRow(),
    companyId: uuid().notNull(),
    name: text().notNull(),
    foldedName: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('named_balances_name').on(table.customerId, table.companyId, table.foldedName),
  ],
);

/** What a boleto or Pix is for. The boleto itself is the operator's record, and names this as its subject. */
export const fundings = pgTable(
  'fundings',
  {
    ...customerRow(),
    idempotencyKey: uuid().notNull(),
    companyId: uuid().notNull(),
    balanceId: uuid().notNull(),
    boletoId: uuid().notNull(),
    amount: money().notNull(),
    /** Paid from the balance as soon as the money is in it. */
    debtIds: jsonb().$type<string[]>().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('fundings_key').on(table.customerId, table.idempotencyKey),
  ],
);

export const transfers = pgTable(
  'transfers',
  {
    ...customerRow(),
    idempotencyKey: uuid().notNull(),
    transactionId: uuid().notNull(),
    fromId: uuid().notNull(),
    fromCompanyId: uuid().notNull(),
    fromName: text().notNull(),
    toKind: text().notNull(),
    toId: uuid().notNull(),
    toCompanyId: uuid().notNull(),
    toName: text().notNull(),
    amount: money().notNull(),
    note: text(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
    /** It went into transit, and not to its destination. The next three are written once, when it comes out. */
    held: boolean().notNull(),
    recovered: money(),
    settlementId: uuid(),
    settledAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.transactionId, ledgerTransactions),
    reference(table, table.settlementId, ledgerTransactions),
    uniqueIndex('transfers_key').on(table.customerId, table.idempotencyKey),
    check('transfers_positive', sql`${table.amount} > 0`),
    check('transfers_recovered', sql`recovered is null or (held and recovered between 0 and amount)`),
    check('transfers_settled_whole', sql`num_nonnulls(recovered, settlement_id, settled_at) in (0, 3)`),
  ],
);

export const fees = pgTable(
  'fees',
  {
    ...customerRow(),
    key: text().notNull(),
    companyId: uuid().notNull(),
    description: jsonb().$type<Text>().notNull(),
    amount: money().notNull(),
    day: text().notNull(),
    paidAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('fees_key').on(table.customerId, table.key),
    index('fees_open').on(table.customerId, table.companyId).where(sql`paid_at is null`),
    check('fees_positive', sql`${table.amount} > 0`),
  ],
);
