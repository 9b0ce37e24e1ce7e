import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { CardState } from '../../card-programme/schemas.ts';
import { serialNumber } from '../../card-programme/server/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import { ledgerTransactions } from '../../ledger/server/tables.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { CardEventKind } from '../schemas.ts';

export const cards = pgTable(
  'cards',
  {
    ...customerRow(),
    serial: serialNumber().notNull(),
    companyId: uuid().notNull(),
    state: text().$type<CardState>().notNull(),
    /** Null in stock, and while its worker is in the trash. */
    contractId: uuid(),
    lastFour: text(),
    replacedById: uuid(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    reference(table, table.contractId, contracts),
    uniqueIndex('cards_serial').on(table.customerId, table.serial),
    uniqueIndex('cards_one_in_use').on(table.customerId, table.contractId).where(sql`state in ('active', 'blocked')`),
    index('cards_contract').on(table.customerId, table.contractId),
    check('cards_no_number', sql`serial < 1000000000000 and last_four ~ '^[0-9]{4}$'`),
    check('cards_active_has_holder', sql`state <> 'active' or contract_id is not null`),
  ],
);

/** Never rewritten. */
export const cardEvents = pgTable(
  'card_events',
  {
    ...customerRow(),
    cardId: uuid().notNull(),
    kind: text().$type<CardEventKind>().notNull(),
    reason: text(),
    byHolder: boolean().notNull(),
    /** Null for the holder, whose name goes with their record. */
    authorName: text(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.cardId, cards),
    index('card_events_card').on(table.customerId, table.cardId),
  ],
);

export const cardLoads = pgTable(
  'card_loads',
  {
    ...customerRow(),
    number: integer().notNull(),
    idempotencyKey: uuid().notNull(),
    companyId: uuid().notNull(),
    balanceId: uuid().notNull(),
    transactionId: uuid().notNull(),
    description: text().notNull(),
    cardCount: integer().notNull(),
    total: money().notNull(),
    fee: money().notNull(),
    /** Equal for two loads of the same amounts on the same cards. */
    fingerprint: text().notNull(),
    /** The issuer's file, kept so that every download is the same. */
    content: text().notNull(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    reference(table, table.transactionId, ledgerTransactions),
    uniqueIndex('card_loads_key').on(table.customerId, table.idempotencyKey),
    uniqueIndex('card_loads_number').on(table.customerId, table.companyId, table.number),
  ],
);

export const cardLoadLines = pgTable(
  'card_load_lines',
  { ...customerRow(), loadId: uuid().notNull(), cardId: uuid().notNull(), amount: money().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.loadId, cardLoads),
    reference(table, table.cardId, cards),
    uniqueIndex('card_load_lines_card').on(table.customerId, table.loadId, table.cardId),
    check('card_load_lines_positive', sql`amount > 0`),
  ],
);
