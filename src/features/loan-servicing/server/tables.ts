import { sql } from 'drizzle-orm';
import { check, date, index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import { memberships } from '../../association/server/tables.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { loans } from '../../loans/server/tables.ts';
import type { Channel } from '../schemas.ts';
import type { Applied, Part } from './allocate.ts';

// All these rows are the operator's.

/** One attempt to collect on a loan, by whatever channel, and what came of it. */
export const loanCollections = pgTable(
  'loan_collections',
  {
    ...customerRow(),
    loanId: uuid().notNull(),
    channel: text().$type<Channel>().notNull(),
    /** The line of a deduction file that asked for it. */
    lineId: uuid(),
    period: text(),
    boletoId: uuid(),
    parts: jsonb().$type<Part[]>().notNull(),
    asked: money().notNull(),
    /** A charge's price holds, and a payroll is waited for, through this day. */
    heldUntil: date().notNull(),
    /** Null until it is known. */
    received: money(),
    receivedOn: date(),
    /** Of two that pay one instalment, the earlier counts. */
    receivedAt: instant(),
    // Worked out again, for the whole loan, whenever anything received changes.
    applied: jsonb().$type<Applied[]>().notNull().default([]),
    lateCharges: money().notNull().default(sql`0`),
    surplus: money().notNull().default(sql`0`),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.loanId, loans),
    reference(table, table.boletoId, boletos),
    index('loan_collections_loan').on(table.customerId, table.loanId),
    index('loan_collections_line').on(table.customerId, table.lineId),
    uniqueIndex('loan_collections_boleto').on(table.customerId, table.boletoId),
    check('loan_collections_source', sql`num_nonnulls(line_id, boleto_id) = 1`),
    check('loan_collections_received', sql`num_nulls(received, received_on, received_at) in (0, 3)`),
    check('loan_collections_surplus', sql`surplus between 0 and coalesce(received, 0)`),
  ],
);

/** A surplus given back to the member. */
export const loanRefunds = pgTable(
  'loan_refunds',
  {
    ...customerRow(),
    loanId: uuid().notNull(),
    amount: money().notNull(),
    paidOn: date().notNull(),
    reason: text().notNull(),
    recordedByName: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.loanId, loans),
    index('loan_refunds_loan').on(table.customerId, table.loanId),
    check('loan_refunds_positive', sql`amount > 0`),
  ],
);

/** A member whose employment has ended, so that no later payroll deducts for them. */
export const memberTerminations = pgTable(
  'member_terminations',
  { ...customerRow(), membershipId: uuid().notNull(), endedOn: date().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.membershipId, memberships),
    uniqueIndex('member_terminations_membership').on(table.customerId, table.membershipId),
  ],
);

export type Collection = typeof loanCollections.$inferSelect;
