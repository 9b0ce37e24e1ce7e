import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import { invoicePayments, invoices } from '../../invoices/server/tables.ts';
import { resellers } from '../../resellers/server/tables.ts';

/** The operator's. One for each payment of an invoice, with the reseller and the rate of that moment. */
export const commissions = pgTable(
  'commissions',
  {
    ...customerRow(),
    resellerId: uuid().notNull(),
    invoiceId: uuid().notNull(),
    paymentId: uuid().notNull(),
    earnedOn: date().notNull(),
    base: money().notNull(),
    basisPoints: integer().notNull(),
    amount: money().notNull(),
    paidOn: date(),
    note: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.resellerId, resellers),
    reference(table, table.invoiceId, invoices),
    reference(table, table.paymentId, invoicePayments),
    uniqueIndex('commissions_payment').on(table.customerId, table.paymentId),
    index('commissions_reseller').on(table.customerId, table.resellerId, table.id),
    check('commissions_paid', sql`(paid_on is null) = (note is null)`),
  ],
);
