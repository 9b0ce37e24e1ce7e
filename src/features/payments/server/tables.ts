import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { PaymentOutcome } from '../../../formats/cnab/states.ts';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Text, TextValues } from '../../../rules/language.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { payingAccounts, remittances } from '../../banking/server/tables.ts';
import { companies } from '../../companies/server/tables.ts';
import type {
  Alert,
  BatchEventKind,
  BatchOrigin,
  BatchState,
  CheckCode,
  Destination,
  DestinationSource,
  Method,
  PaymentState,
  Purpose,
  SkipReason,
} from '../schemas.ts';
import type { Release } from './states.ts';

export interface Finding {
  code: CheckCode;
  values?: TextValues;
}

/** Only a draft can change: a trigger holds that, for its payments too. */
export const paymentBatches = pgTable(
  'payment_batches',
  {
    ...customerRow(),
    number: integer().notNull(),
    companyId: uuid().notNull(),
    /** Null when it was paid elsewhere. */
    payingAccountId: uuid(),
    purpose: text().$type<Purpose>().notNull(),
    origin: text().$type<BatchOrigin>().notNull(),
    state: text().$type<BatchState>().notNull(),
    title: jsonb().$type<Text>().notNull(),
    period: text().notNull(),
    paymentDate: date().notNull(),
    sheetSha256: text(),
    /** The association's, as are its payments: see `isReserved`. */
    reserved: boolean().notNull().default(false),
    preparedByName: text().notNull(),
    /** Whoever prepared, edited or submitted it. None of them may approve it. */
    preparerIds: uuid().array().notNull(),
    approvedById: uuid(),
    approvedByName: text(),
    approvedAt: instant(),
    approvedDigest: text(),
    reason: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    reference(table, table.payingAccountId, payingAccounts),
    uniqueIndex('payment_batches_number').on(table.customerId, table.number),
    index('payment_batches_company').on(table.customerId, table.companyId, table.state),
    check('payment_batches_second_person', sql`approved_by_id <> all(preparer_ids)`),
    check(
      'payment_batches_approved',
      sql`state not in ('approved', 'sent') or (approved_by_id is not null and approved_digest is not null)`,
    ),
  ],
);

/**
 * One attempt to pay a debt, under one reference; reprocessing makes another. A trigger keeps the payments that hold a
 * debt from adding up to more than it. The worker and the document are named without references, so that deleting
 * them forgets nothing that was paid.
 */
export const payments = pgTable(
  'payments',
  {
    ...customerRow(),
    batchId: uuid().notNull(),
    companyId: uuid().notNull(),
    reserved: boolean().notNull().default(false),
    kind: text().notNull(),
    /** Names the debt, whichever version of it was paid. */
    obligation: text().notNull(),
    /** Counts the payments of one debt, so that two made at once collide. */
    part: integer().notNull(),
    replacesId: uuid(),
    sourceId: uuid(),
    contractId: uuid(),
    personId: uuid(),
    period: text().notNull(),
    variant: text(),
    sequence: integer(),
    title: jsonb().$type<Text>().notNull(),

    name: text().notNull(),
    foldedName: text().notNull(),
    taxId: text().notNull(),
    destination: jsonb().$type<Destination>().notNull(),
    destinationSource: text().$type<DestinationSource>().notNull(),
    method: text().$type<Method>(),
    amount: money().notNull(),
    due: money().notNull(),
    covered: money().notNull(),
    findings: jsonb().$type<Finding[]>().notNull(),
    hasErrors: boolean().notNull(),
    hasWarnings: boolean().notNull(),
    reference: text().notNull(),

    state: text().$type<PaymentState>().notNull(),
    skipReason: text().$type<SkipReason>(),
    remittanceId: uuid(),
    /** The word on it that stands, from the bank or `byHand`. */
    outcome: text().$type<PaymentOutcome>(),
    /** The weightiest that the bank has said. No mark changes it, so a file read again is known for what it is. */
    bankOutcome: text().$type<PaymentOutcome>(),
    byHand: boolean().notNull().default(false),
    /** It failed or was reversed, and its debt was handed on or given up. */
    release: text().$type<Release>(),
    codes: jsonb().$type<string[]>().notNull().default([]),
    reasons: jsonb().$type<Text[]>().notNull().default([]),
    paidOn: date(),
    bankReference: text(),
    authentication: text(),
    alert: text().$type<Alert>(),
    announcedAt: instant(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.batchId, paymentBatches),
    reference(table, table.remittanceId, remittances),
    uniqueIndex('payments_part').on(table.customerId, table.obligation, table.part),
    uniqueIndex('payments_reference').on(table.customerId, table.reference),
    index('payments_batch').on(table.customerId, table.batchId, table.state),
    index('payments_period').on(table.customerId, table.period, table.companyId),
    index('payments_person').on(table.customerId, table.personId),
    index('payments_state').on(table.customerId, table.state),
    index('payments_alert').on(table.customerId, table.alert).where(sql`alert is not null`),
    check('payments_amount', sql`amount > 0 or (amount = 0 and state = 'skipped')`),
    check('payments_sent_once', sql`remittance_id is null or state not in ('pending', 'awaiting-sending', 'skipped')`),
  ],
);

/** Append-only. With a payment, `kind` is the state that it came to; without, what was done to the batch. */
export const paymentEvents = pgTable(
  'payment_events',
  {
    ...customerRow(),
    batchId: uuid().notNull(),
    paymentId: uuid(),
    kind: text().$type<BatchEventKind | PaymentState>().notNull(),
    actorName: text(),
    note: jsonb().$type<Text>(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.batchId, paymentBatches),
    index('payment_events_subject').on(table.customerId, table.batchId, table.paymentId),
  ],
);

/** Without a payment, a receipt is of the whole batch, and so shows other people's pay. */
export const paymentReceipts = pgTable(
  'payment_receipts',
  { ...customerRow(), batchId: uuid().notNull(), paymentId: uuid(), attachmentId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.batchId, paymentBatches),
    reference(table, table.attachmentId, attachments),
    index('payment_receipts_batch').on(table.customerId, table.batchId),
    index('payment_receipts_payment').on(table.customerId, table.paymentId),
    uniqueIndex('payment_receipts_attachment').on(table.customerId, table.attachmentId),
  ],
);

export type BatchRow = typeof paymentBatches.$inferSelect;
export type PaymentRow = typeof payments.$inferSelect;
