import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { PaymentLayout, PaymentType } from '../../../formats/cnab/orders.ts';
import type { BankService } from '../../../formats/cnab/states.ts';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { PixKeyType } from '../../../rules/worker.ts';
import { companies } from '../../companies/server/tables.ts';

const accountNumbers = () => ({
  bank: text().notNull(),
  agency: text().notNull(),
  agencyDigit: text(),
  account: text().notNull(),
  accountDigit: text().notNull(),
});

export const payingAccounts = pgTable(
  'paying_accounts',
  {
    ...customerRow(),
    companyId: uuid().notNull(),
    name: text().notNull(),
    ...accountNumbers(),
    layout: text().$type<PaymentLayout>().notNull(),
    layoutVersion: text().notNull(),
    agreement: text(),
    nextSequence: integer().notNull(),
    transferType: text().$type<PaymentType>().notNull(),
    street: text().notNull(),
    streetNumber: text(),
    complement: text(),
    district: text(),
    city: text().notNull(),
    state: text().notNull(),
    zip: text().notNull(),
    wallet: text(),
    firstOurNumber: integer(),
    lastOurNumber: integer(),
    /** The highest that a boleto has had. It never goes down, whatever becomes of the range. */
    usedOurNumber: integer().notNull().default(0),
    pixKeyType: text().$type<PixKeyType>(),
    pixKey: text(),
    active: boolean().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('paying_accounts_numbers').on(table.customerId, table.bank, table.agency, table.account),
    index('paying_accounts_company').on(table.customerId, table.companyId),
  ],
);

/** A file for the bank, never rewritten. It keeps the numbers that its account had, by which its returns are known. */
export const remittances = pgTable(
  'remittances',
  {
    ...customerRow(),
    payingAccountId: uuid().notNull(),
    companyId: uuid().notNull(),
    service: text().$type<BankService>().notNull(),
    sequence: integer().notNull(),
    fileName: text().notNull(),
    ...accountNumbers(),
    orders: integer().notNull(),
    total: money().notNull(),
    /** ASCII. Here and not in the file store, so that it exists exactly when its payments count as sent. */
    content: text().notNull(),
    sha256: text().notNull(),
    /** See `isReserved`. */
    reserved: boolean().notNull().default(false),
    createdBy: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.payingAccountId, payingAccounts),
    uniqueIndex('remittances_sequence').on(table.customerId, table.payingAccountId, table.sequence),
    check('remittances_not_empty', sql`${table.orders} > 0`),
  ],
);
