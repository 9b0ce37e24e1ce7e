import { ne, notInArray, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import type { ConfidentialRows } from '../../../platform/server/confidential-rows.ts';
import { remittances } from '../../banking/server/tables.ts';
import { boletoReceipts, boletos } from '../../boletos/server/tables.ts';
import { invoiceKind } from './charge.ts';

const ofInvoices = sql`(select billing.id from boletos as billing where billing.kind = ${invoiceKind.id})`;
const theirAccounts = sql`(select billing.paying_account_id from boletos as billing where billing.kind = ${invoiceKind.id})`;

/** The operator is an employer too, whose HR has no business with what other customers are billed. */
export const confidentialBoletos: ConfidentialRows[] = [
  { table: boletos, readable: () => ne(boletos.kind, invoiceKind.id) },
  { table: boletoReceipts, readable: () => notInArray(boletoReceipts.boletoId, ofInvoices) },
  {
    table: remittances,
    readable: () =>
      sql`(${remittances.service} = 'collection' and ${remittances.payingAccountId} in ${theirAccounts}) is not true`,
  },
  {
    table: auditEntries,
    readable: ({ actor }) =>
      actor.role === 'ADMIN'
        ? sql`true`
        : sql`(${auditEntries.subjectKind} = 'boleto' and ${auditEntries.subjectId} in ${ofInvoices}) is not true`,
  },
];
