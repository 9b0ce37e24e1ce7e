import { sql } from 'drizzle-orm';
import { check, date, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Difference } from '../../../rules/billing/differences.ts';
import type { Price } from '../../../rules/billing/price.ts';
import type { TermsSource } from '../../../rules/billing/terms.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { serviceContracts } from '../../service-contracts/server/tables.ts';
import { workers } from '../../workers/server/tables.ts';
import type { ExtraKind, InvoiceState, TaxNoteFormat } from '../schemas.ts';

/** Facts and no sentences, so that a line reads in any language. */
export type Line = { from: string; to: string; amount: number } & (
  | { kind: 'plan'; name: string; source: TermsSource; price: Price; workers: number; days: number; monthDays: number }
  | ({ kind: 'difference' } & Difference)
  | { kind: ExtraKind; name: string; extraId: string }
);

// Every row here is the operator's, but for `invoicedWorkers`.

export const invoices = pgTable(
  'invoices',
  {
    ...customerRow(),
    number: integer().notNull(),
    accountId: uuid().notNull(),
    serviceContractId: uuid().notNull(),
    billedCustomerId: uuid().notNull(),
    /** These three as they stood when it was issued. */
    customerName: text().notNull(),
    payerName: text().notNull(),
    payerTaxId: text().notNull(),
    foldedWords: text().notNull(),
    period: text().notNull(),
    issuedOn: date().notNull(),
    dueDate: date().notNull(),
    activeWorkers: integer().notNull(),
    lines: jsonb().$type<Line[]>().notNull(),
    total: money().notNull(),
    state: text().$type<InvoiceState>().notNull(),
    paidAmount: money().notNull(),
    waivedAmount: money().notNull(),
    paidOn: date(),
    /** Why it was cancelled, or its remainder waived. */
    reason: text(),
    replacesId: uuid(),
    /** The latest. */
    boletoId: uuid(),
    remindedOn: date(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.accountId, customerAccounts),
    reference(table, table.serviceContractId, serviceContracts),
    reference(table, table.boletoId, boletos),
    uniqueIndex('invoices_number').on(table.customerId, table.number),
    uniqueIndex('invoices_month')
      .on(table.customerId, table.serviceContractId, table.period)
      .where(sql`state <> 'cancelled'`),
    index('invoices_account').on(table.customerId, table.accountId, table.number),
    index('invoices_billed').on(table.customerId, table.billedCustomerId, table.number),
    check('invoices_paid', sql`state = 'cancelled' or (state = 'paid') = (paid_amount + waived_amount >= total)`),
  ],
);

export const invoicePayments = pgTable(
  'invoice_payments',
  {
    ...customerRow(),
    invoiceId: uuid().notNull(),
    amount: money().notNull(),
    paidOn: date().notNull(),
    method: text().$type<'boleto' | 'pix' | 'other'>().notNull(),
    boletoId: uuid(),
    recordedBy: text(),
    reason: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.invoiceId, invoices),
    reference(table, table.boletoId, boletos),
    uniqueIndex('invoice_payments_boleto').on(table.customerId, table.boletoId),
    index('invoice_payments_invoice').on(table.customerId, table.invoiceId),
    check('invoice_payments_proof', sql`boleto_id is not null or reason is not null`),
    check('invoice_payments_positive', sql`amount > 0`),
  ],
);

/** Something used that is charged on top of the plan. It has no invoice until the next is issued. */
export const invoiceExtras = pgTable(
  'invoice_extras',
  {
    ...customerRow(),
    billedCustomerId: uuid().notNull(),
    /** It begins with the customer that used it, so that two customers' keys never meet, even after a merge. */
    key: text().notNull(),
    kind: text().$type<ExtraKind>().notNull(),
    description: text().notNull(),
    amount: money().notNull(),
    usedOn: date().notNull(),
    invoiceId: uuid(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.invoiceId, invoices),
    uniqueIndex('invoice_extras_key').on(table.customerId, table.key),
    index('invoice_extras_billed').on(table.customerId, table.billedCustomerId, table.invoiceId),
  ],
);

export const invoiceTaxNotes = pgTable(
  'invoice_tax_notes',
  {
    ...customerRow(),
    invoiceId: uuid().notNull(),
    format: text().$type<TaxNoteFormat>().notNull(),
    name: text().notNull(),
    /** A file of the billed customer's, so that it goes in that customer's export and not in the operator's. */
    fileId: uuid().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.invoiceId, invoices),
    uniqueIndex('invoice_tax_notes_format').on(table.customerId, table.invoiceId, table.format),
  ],
);

/** One row, whose id is the operator's, from the first contract on. */
export const invoicingSchedules = pgTable(
  'invoicing_schedules',
  { ...customerRow(), nextPeriod: text().notNull(), wakesOn: date().notNull() },
  (table) => isolated(table),
);

/** Who was counted. These rows are the billed customer's, so the operator has only their number. */
export const invoicedWorkers = pgTable(
  'invoiced_workers',
  { ...customerRow(), invoiceId: uuid().notNull(), period: text().notNull(), workerId: uuid() },
  (table) => [
    ...isolated(table),
    reference(table, table.workerId, workers).onDelete('set null'),
    index('invoiced_workers_invoice').on(table.customerId, table.invoiceId),
    index('invoiced_workers_worker').on(table.customerId, table.workerId),
  ],
);
