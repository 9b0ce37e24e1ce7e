import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Pricing } from '../../../rules/billing/price.ts';
import type { Prices } from '../../../rules/billing/terms.ts';
import type { PriceIndexId } from '../../../rules/price-index.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { plans } from '../../plans/server/tables.ts';
import type { MonthValue } from '../../price-indexes/schemas.ts';

// Every row here is the operator's.

/** Its plan, modules and prices are those of the first day. For any other, ask `termsOver`. */
export const serviceContracts = pgTable(
  'service_contracts',
  {
    ...customerRow(),
    number: integer().notNull(),
    accountId: uuid().notNull(),
    planId: uuid().notNull(),
    planName: text().notNull(),
    moduleIds: uuid().array().notNull(),
    pricing: jsonb().$type<Pricing>().notNull(),
    customReportPrice: money().notNull(),
    startsOn: date().notNull(),
    /** The last day. One account's contracts never overlap. */
    endsOn: date(),
    /** The day of the month on which its invoices fall due, from 1 to 28. */
    dueDay: integer().notNull(),
    /** Null where prices are never adjusted. */
    priceIndex: text().$type<PriceIndexId>(),
    neverLower: boolean().notNull(),
    adjustsAutomatically: boolean().notNull(),
    nextAdjustmentOn: date(),
    notes: text(),
    /** The contract or addendum whose modules were last switched on at the customer. */
    modulesAppliedFrom: uuid(),
    /** The day for which a job is queued. */
    wakesOn: date(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.accountId, customerAccounts),
    reference(table, table.planId, plans),
    uniqueIndex('service_contracts_number').on(table.customerId, table.number),
    index('service_contracts_account').on(table.customerId, table.accountId, table.startsOn),
    check('service_contracts_period', sql`ends_on >= starts_on`),
    check('service_contracts_due_day', sql`due_day between 1 and 28`),
    check('service_contracts_index', sql`(price_index is null) = (next_adjustment_on is null)`),
  ],
);

/** A null term is one that the addendum leaves as it was. */
export const contractAddenda = pgTable(
  'service_contract_addenda',
  {
    ...customerRow(),
    serviceContractId: uuid().notNull(),
    number: integer().notNull(),
    effectiveOn: date().notNull(),
    description: text().notNull(),
    planId: uuid(),
    planName: text(),
    moduleIds: uuid().array(),
    pricing: jsonb().$type<Pricing>(),
    customReportPrice: money(),
    createdBy: text().notNull(),
    createdAt: instant().notNull(),
    cancelledAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.serviceContractId, serviceContracts),
    reference(table, table.planId, plans),
    uniqueIndex('service_contract_addenda_number').on(table.customerId, table.serviceContractId, table.number),
  ],
);

export const contractAdjustments = pgTable(
  'service_contract_adjustments',
  {
    ...customerRow(),
    serviceContractId: uuid().notNull(),
    dueOn: date().notNull(),
    /** Later than `dueOn` only where the difference for months already invoiced was forgone. */
    effectiveOn: date().notNull(),
    priceIndex: text().$type<PriceIndexId>().notNull(),
    /** `held` by the contract's never-lower option, or `waived` by a person: either way prices stay. */
    outcome: text().$type<'applied' | 'held' | 'waived'>().notNull(),
    /** A copy of the values used. A waiver needs none, and has no factor. */
    months: jsonb().$type<MonthValue[]>().notNull(),
    factor: text(),
    percent: text(),
    before: jsonb().$type<Prices>().notNull(),
    after: jsonb().$type<Prices>().notNull(),
    reason: text(),
    /** Null when it was automatic. */
    appliedBy: text(),
    appliedAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.serviceContractId, serviceContracts),
    uniqueIndex('service_contract_adjustments_due').on(table.customerId, table.serviceContractId, table.dueOn),
  ],
);
