import { sql } from 'drizzle-orm';
import { boolean, check, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Text } from '../../../rules/language.ts';
import { companies } from '../../companies/server/tables.ts';

export const ledgerAccounts = pgTable(
  'ledger_accounts',
  {
    ...customerRow(),
    kind: text().notNull(),
    /** The record whose money this is, such as a card. It has one account of each kind. */
    ownerId: uuid().notNull(),
    companyId: uuid(),
    name: text().notNull(),
    /** A guarded balance is never negative. The unguarded stand for the world outside. */
    guarded: boolean().notNull(),
    /** These two are written only by the database, as entries come in. */
    balance: money().notNull().default(sql`0`),
    entryCount: integer().notNull().default(0),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('ledger_accounts_owner').on(table.customerId, table.kind, table.ownerId),
    check('ledger_accounts_not_negative', sql`${table.balance} >= 0 or not ${table.guarded}`),
  ],
);

export const ledgerTransactions = pgTable(
  'ledger_transactions',
  {
    ...customerRow(),
    key: text().notNull(),
    kind: text().notNull(),
    description: jsonb().$type<Text>().notNull(),
    entryCount: integer().notNull(),
    reversesId: uuid(),
    authorName: text(),
    at: instant().notNull(),
    day: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('ledger_transactions_key').on(table.customerId, table.key),
    uniqueIndex('ledger_transactions_reversal')
      .on(table.customerId, table.reversesId)
      .where(sql`reverses_id is not null`),
  ],
);

export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    ...customerRow(),
    transactionId: uuid().notNull(),
    accountId: uuid().notNull(),
    /** Its place in its account, from 1. */
    sequence: integer().notNull(),
    amount: money().notNull(),
    /** The account's, after this entry. */
    balance: money().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.transactionId, ledgerTransactions),
    reference(table, table.accountId, ledgerAccounts),
    uniqueIndex('ledger_entries_sequence').on(table.customerId, table.accountId, table.sequence),
    uniqueIndex('ledger_entries_transaction').on(table.customerId, table.transactionId, table.accountId),
    check('ledger_entries_not_zero', sql`${table.amount} <> 0`),
  ],
);
