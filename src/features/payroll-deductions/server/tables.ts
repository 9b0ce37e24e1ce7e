import { sql } from 'drizzle-orm';
import { boolean, check, date, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import type { FileState, LineKind, LineState } from '../schemas.ts';

// All these rows are the operator's. An employer reaches its own through the partner.

export const deductionFiles = pgTable(
  'deduction_files',
  {
    ...customerRow(),
    partnerId: uuid().notNull(),
    period: text().notNull(),
    // As they were when it was made: these are what its payslips carry.
    duesItemCode: text().notNull(),
    loanItemCode: text().notNull(),
    // Summed up from its lines and charges, whenever it is reconciled.
    state: text().$type<FileState>().notNull().default('awaiting'),
    asked: money().notNull().default(sql`0`),
    deducted: money().notNull().default(sql`0`),
    kept: money().notNull().default(sql`0`),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.partnerId, associationPartners),
    uniqueIndex('deduction_files_month').on(table.customerId, table.partnerId, table.period),
  ],
);

export const deductionLines = pgTable(
  'deduction_lines',
  {
    ...customerRow(),
    fileId: uuid().notNull(),
    membershipId: uuid().notNull(),
    kind: text().$type<LineKind>().notNull(),
    /** Zero for a deduction that a payslip shows and the file never asked for. */
    asked: money().notNull(),
    limitShare: text(),
    state: text().$type<LineState>().notNull().default('waiting'),
    deducted: money(),
    fromPayslip: boolean().notNull().default(false),
    /** Counts only while no payslip answers. */
    entered: money(),
    enteredByName: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.fileId, deductionFiles),
    reference(table, table.membershipId, memberships),
    uniqueIndex('deduction_lines_member').on(table.customerId, table.fileId, table.membershipId, table.kind),
    index('deduction_lines_membership').on(table.customerId, table.membershipId),
    check('deduction_lines_waiting', sql`(state = 'waiting') = (deducted is null)`),
  ],
);

/** What an employer passes on for a file. An amount never changes: an unpaid one is replaced. Below zero, it goes back. */
export const deductionCharges = pgTable(
  'deduction_charges',
  {
    ...customerRow(),
    fileId: uuid().notNull(),
    amount: money().notNull(),
    chargedOn: date().notNull(),
    paidOn: date(),
    recordedByName: text(),
    reason: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.fileId, deductionFiles),
    index('deduction_charges_file').on(table.customerId, table.fileId),
    uniqueIndex('deduction_charges_open').on(table.customerId, table.fileId).where(sql`paid_on is null`),
    check('deduction_charges_amount', sql`amount <> 0`),
  ],
);

export type DeductionFile = typeof deductionFiles.$inferSelect;
export type DeductionLine = typeof deductionLines.$inferSelect;
