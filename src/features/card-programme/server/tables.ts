import { sql } from 'drizzle-orm';
import { bigint, check, date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { CardState, InstructionKind, IssuerFileKind, OrderState } from '../schemas.ts';

// All these rows are the operator's. `holderId` is the customer that a row is about.

export const serialNumber = () => bigint({ mode: 'number' });

/** Never rewritten. On a day, the last row written for the latest `validFrom` up to it applies. */
export const cardTerms = pgTable(
  'card_terms',
  {
    ...customerRow(),
    validFrom: date().notNull(),
    issueFee: money().notNull(),
    replacementFee: money().notNull(),
    loadFee: money().notNull(),
    loadLimit: money(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [...isolated(table)],
);

/** No two overlap: the database has an exclusion constraint. */
export const cardRanges = pgTable(
  'card_ranges',
  {
    ...customerRow(),
    name: text().notNull(),
    firstSerial: serialNumber().notNull(),
    lastSerial: serialNumber().notNull(),
    /** From here to the last is stock. */
    nextSerial: serialNumber().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    check('card_ranges_serials', sql`first_serial between 1 and last_serial and last_serial < 1000000000000`),
    check('card_ranges_stock', sql`next_serial between first_serial and last_serial + 1`),
  ],
);

export const cardOrders = pgTable(
  'card_orders',
  {
    ...customerRow(),
    number: integer().notNull(),
    idempotencyKey: uuid().notNull(),
    holderId: uuid().notNull(),
    companyId: uuid().notNull(),
    companyName: text().notNull(),
    quantity: integer().notNull(),
    deliverTo: text().notNull(),
    fee: money().notNull(),
    state: text().$type<OrderState>().notNull(),
    reason: text(),
    tracking: text(),
    /** A person of the holder. */
    authorId: uuid().notNull(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
    decidedAt: instant(),
    shippedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('card_orders_number').on(table.customerId, table.number),
    uniqueIndex('card_orders_key').on(table.customerId, table.holderId, table.idempotencyKey),
    check('card_orders_quantity', sql`quantity > 0`),
  ],
);

/** The part of a range that an order took. No two overlap. */
export const cardAllotments = pgTable(
  'card_allotments',
  {
    ...customerRow(),
    rangeId: uuid().notNull(),
    orderId: uuid().notNull(),
    firstSerial: serialNumber().notNull(),
    lastSerial: serialNumber().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.rangeId, cardRanges),
    reference(table, table.orderId, cardOrders),
    uniqueIndex('card_allotments_order').on(table.customerId, table.orderId, table.rangeId),
    index('card_allotments_range').on(table.customerId, table.rangeId),
  ],
);

/** What the operator knows of a shipped card without entering its customer, whose record of it has the same id. */
export const issuedCards = pgTable(
  'issued_cards',
  {
    ...customerRow(),
    serial: serialNumber().notNull(),
    orderId: uuid().notNull(),
    state: text().$type<CardState>().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.orderId, cardOrders),
    uniqueIndex('issued_cards_serial').on(table.customerId, table.serial),
  ],
);

/** Kept so that every download is the same. A load's file has the load's id. */
export const cardIssuerFiles = pgTable(
  'card_issuer_files',
  {
    ...customerRow(),
    kind: text().$type<IssuerFileKind>().notNull(),
    number: integer().notNull(),
    companyName: text(),
    recordCount: integer().notNull(),
    content: text().notNull(),
    createdAt: instant().notNull(),
    downloadedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('card_issuer_files_number').on(table.customerId, table.number).where(sql`kind = 'instructions'`),
  ],
);

/** What the issuer must do to a card. Triggers let `fileId` and `recovered` be written once, and nothing else. */
export const cardInstructions = pgTable(
  'card_instructions',
  {
    ...customerRow(),
    /** The order in which the acts happened. */
    number: integer().notNull(),
    kind: text().$type<InstructionKind>().notNull(),
    holderId: uuid().notNull(),
    companyName: text().notNull(),
    cardId: uuid().notNull(),
    serial: serialNumber().notNull(),
    lastFour: text().notNull(),
    newSerial: serialNumber(),
    newLastFour: text(),
    amount: money(),
    /** The holder's. */
    transferId: uuid(),
    /** The person of the holder who asked for a withdrawal. */
    authorId: uuid(),
    createdAt: instant().notNull(),
    fileId: uuid(),
    recovered: money(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.cardId, issuedCards),
    reference(table, table.fileId, cardIssuerFiles),
    uniqueIndex('card_instructions_number').on(table.customerId, table.number),
    uniqueIndex('card_instructions_transfer').on(table.customerId, table.transferId, table.kind),
    index('card_instructions_waiting').on(table.customerId, table.number).where(sql`file_id is null`),
    check(
      'card_instructions_money',
      sql`num_nonnulls(amount, transfer_id) = case when kind in ('credit', 'withdrawal') then 2 else 0 end and amount > 0`,
    ),
    check(
      'card_instructions_replacement',
      sql`num_nonnulls(new_serial, new_last_four) = case when kind = 'replacement' then 2 else 0 end`,
    ),
    check('card_instructions_author', sql`(kind = 'withdrawal') = (author_id is not null)`),
    check(
      'card_instructions_recovered',
      sql`recovered is null or (kind = 'withdrawal' and file_id is not null and recovered between 0 and amount)`,
    ),
  ],
);
