import { sql } from 'drizzle-orm';
import { check, date, index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { PayerAddress } from '../../boletos/schemas.ts';
import { plans } from '../../plans/server/tables.ts';
import { resellers } from '../../resellers/server/tables.ts';
import type { AccountState, Suspender } from '../schemas.ts';

/** What the operator knows of a customer that it manages. A customer without one has every module and no billing. */
export const customerAccounts = pgTable(
  'customer_accounts',
  {
    ...customerRow(),
    managedCustomerId: uuid().notNull(),
    /** The customer's own name, kept here so that a list enters no customer. */
    name: text().notNull(),
    foldedName: text().notNull(),
    /** The name, the billing name and the tax id. */
    foldedWords: text().notNull(),
    billingName: text().notNull(),
    taxId: text().notNull(),
    address: jsonb().$type<PayerAddress>(),
    cnaes: text().array().notNull(),
    financeName: text(),
    financeEmail: text(),
    financePhone: text(),
    resellerId: uuid(),
    /** The plan chosen at sign-up. Only a contract bills. */
    planId: uuid(),
    moduleIds: uuid().array().notNull(),
    state: text().$type<AccountState>().notNull(),
    trialStartsOn: date(),
    /** The trial's last day. */
    trialEndsOn: date(),
    trialWarnedOn: date(),
    /** The first day as an active customer. A suspension leaves it. */
    activatedOn: date(),
    suspendedOn: date(),
    suspendedBy: text().$type<Suspender>(),
    suspensionReason: text(),
    /** The first main administrator, a person of the managed customer, as their inviter named them. */
    invitedPersonId: uuid(),
    invitedName: text(),
    invitedEmail: text(),
    /** Null where no e-mail could be sent. */
    invitationExpiresAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.resellerId, resellers),
    reference(table, table.planId, plans),
    uniqueIndex('customer_accounts_managed').on(table.customerId, table.managedCustomerId),
    uniqueIndex('customer_accounts_tax_id').on(table.customerId, table.taxId),
    index('customer_accounts_reseller').on(table.customerId, table.resellerId),
    check('customer_accounts_suspended', sql`(state = 'suspended') = (suspended_by is not null)`),
    check('customer_accounts_operator', sql`managed_customer_id <> customer_id or state = 'active'`),
  ],
);
