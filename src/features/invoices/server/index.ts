export type { ExtraKind } from '../schemas.ts';
export { invoiceEntries } from './export-invoices.ts';
export { chargeExtra, type Extra, priceOfExtra } from './extras.ts';
export { type Invoice, invoiceCancelled, invoiceIssued, invoicePaymentReceived, type Payment } from './invoice.ts';
