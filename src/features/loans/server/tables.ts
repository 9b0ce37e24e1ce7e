import { sql } from 'drizzle-orm';
import { check, date, index, integer, jsonb, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { IofMode, Simulation } from '../../../rules/loans/simulate.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import type { LenderKind, LoanEventKind, LoanReason, LoanStage, LoanState } from '../schemas/states.ts';

// All these rows are the operator's.

/** Never rewritten. On a day, a partner's own latest rules apply, or else the latest general ones. */
export const lendingRules = pgTable(
  'lending_rules',
  {
    ...customerRow(),
    /** Null: for every partner. */
    partnerId: uuid(),
    validFrom: date().notNull(),
    lenderKind: text().$type<LenderKind>().notNull(),
    monthlyRate: text().notNull(),
    minAmount: money().notNull(),
    maxAmount: money().notNull(),
    minInstalments: smallint().notNull(),
    maxInstalments: smallint().notNull(),
    minTenureMonths: smallint().notNull(),
    /** For one person. Zero stops new loans. */
    maxOpenLoans: smallint().notNull(),
    /** Of available pay. */
    marginShare: text().notNull(),
    /** Of termination pay. */
    terminationShare: text().notNull(),
    iofMode: text().$type<IofMode>().notNull(),
    iofDailyRate: text().notNull(),
    iofFlatRate: text().notNull(),
    lateFine: text().notNull(),
    lateMonthlyRate: text().notNull(),
    /** Of the month after the payroll's. */
    dueDay: smallint().notNull(),
    /** From a request to the day from which interest is counted. */
    payoutDays: smallint().notNull(),
    authorName: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.partnerId, associationPartners),
    check('lending_rules_ranges', sql`min_amount <= max_amount and min_instalments <= max_instalments`),
  ],
);

/** A request and what came of it. Its figures never change after it is made. */
export const loans = pgTable(
  'loans',
  {
    ...customerRow(),
    number: integer().notNull(),
    membershipId: uuid().notNull(),
    partnerId: uuid().notNull(),
    rulesId: uuid().notNull(),
    state: text().$type<LoanState>().notNull(),
    /** Set exactly while it is approved. */
    stage: text().$type<LoanStage>(),
    /** What the worker was shown. */
    simulation: jsonb().$type<Simulation>().notNull(),
    requested: money().notNull(),
    financed: money().notNull(),
    received: money().notNull(),
    /** What it takes of the margin. */
    instalment: money().notNull(),
    instalments: smallint().notNull(),
    // Copied from its rules, as the contract states them.
    monthlyRate: text().notNull(),
    marginShare: text().notNull(),
    terminationShare: text().notNull(),
    lateFine: text().notNull(),
    lateMonthlyRate: text().notNull(),
    /** The margin as it was last worked out for it. */
    margin: jsonb().$type<MarginRecord>().notNull(),
    decidedByName: text(),
    createdAt: instant().notNull(),
    signedAt: instant(),
    paidOutOn: date(),
    /** The worker took it back after the payout, and owes only what they received. */
    withdrawnOn: date(),
    closedOn: date(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.membershipId, memberships),
    reference(table, table.partnerId, associationPartners),
    reference(table, table.rulesId, lendingRules),
    uniqueIndex('loans_number').on(table.customerId, table.number),
    index('loans_membership').on(table.customerId, table.membershipId),
    index('loans_partner').on(table.customerId, table.partnerId, table.stage),
    index('loans_state').on(table.customerId, table.state, table.stage),
    check('loans_stage', sql`(state = 'approved') = (stage is not null)`),
  ],
);

/** All that the association learns of a worker's payslips. */
export interface MarginRecord {
  period: string;
  months: number;
  available: number;
  limit: number;
  /** By the worker's other loans and requests. */
  taken: number;
}

/** Apart from the loan, so that whatever reads loans cannot read these by accident. */
export const loanPurposes = pgTable(
  'loan_purposes',
  {
    ...customerRow(),
    loanId: uuid().notNull(),
    reason: text().$type<LoanReason>().notNull(),
    purpose: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.loanId, loans),
    uniqueIndex('loan_purposes_loan').on(table.customerId, table.loanId),
  ],
);

/** Append-only. */
export const loanEvents = pgTable(
  'loan_events',
  {
    ...customerRow(),
    loanId: uuid().notNull(),
    kind: text().$type<LoanEventKind>().notNull(),
    actorName: text(),
    /** It may tell what the loan is for, so it is guarded like the purpose. */
    note: text(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.loanId, loans),
    index('loan_events_loan').on(table.customerId, table.loanId),
  ],
);

/** Written at the payout. What is open of one is `amount - paid - discount`. */
export const loanInstalments = pgTable(
  'loan_instalments',
  {
    ...customerRow(),
    loanId: uuid().notNull(),
    number: smallint().notNull(),
    /** The payroll that deducts it. Null for the sum owed after a withdrawal, which no payroll deducts. */
    period: text(),
    dueOn: date().notNull(),
    amount: money().notNull(),
    interest: money().notNull(),
    principal: money().notNull(),
    /** Without late charges. */
    paid: money().notNull(),
    /** Not owed any more: interest saved by paying early, or what a withdrawal cancelled. */
    discount: money().notNull(),
    /** Set exactly while nothing is open. */
    settledOn: date(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.loanId, loans),
    uniqueIndex('loan_instalments_number').on(table.customerId, table.loanId, table.number),
    index('loan_instalments_period').on(table.customerId, table.period),
    index('loan_instalments_open').on(table.customerId, table.dueOn).where(sql`settled_on is null`),
    check('loan_instalments_paid', sql`paid >= 0 and discount >= 0 and paid + discount <= amount`),
    check('loan_instalments_settled', sql`(paid + discount = amount) = (settled_on is not null)`),
  ],
);

export type LendingRules = typeof lendingRules.$inferSelect;
export type Loan = typeof loans.$inferSelect;
export type Instalment = typeof loanInstalments.$inferSelect;
