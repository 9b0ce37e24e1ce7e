import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { AccountHolder, Address, CollectionOrder } from '../../../formats/cnab/orders.ts';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Text } from '../../../rules/language.ts';
import { payingAccounts } from '../../banking/server/tables.ts';
import type { BoletoFlag, BoletoMethod, BoletoState, PayerAddress } from '../schemas.ts';

// Every row here is the operator's, whoever pays. So no customer's return file can reach a boleto.

export const collectingAccounts = pgTable(
  'collecting_accounts',
  { ...customerRow(), kind: text().notNull(), payingAccountId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.payingAccountId, payingAccounts),
    uniqueIndex('collecting_accounts_kind').on(table.customerId, table.kind),
  ],
);

export const boletos = pgTable(
  'boletos',
  {
    ...customerRow(),
    kind: text().notNull(),
    /** What it pays for, at the payer's customer. */
    subjectId: uuid().notNull(),
    payerCustomerId: uuid().notNull(),
    payerCompanyId: uuid(),
    payerName: text().notNull(),
    payerTaxId: text().notNull(),
    payerAddress: jsonb().$type<PayerAddress>(),
    /** The payer's name and number, and the reference. */
    foldedWords: text().notNull(),
    requesterId: uuid(),
    method: text().$type<BoletoMethod>().notNull(),
    reference: text().notNull(),
    description: jsonb().$type<Text>().notNull(),
    amount: money().notNull(),
    issuedOn: text().notNull(),
    dueDate: text().notNull(),
    nextDueDate: text(),
    state: text().$type<BoletoState>().notNull(),
    /** What the next remittance tells the bank. */
    instruction: text().$type<CollectionOrder['instruction']>(),
    payingAccountId: uuid(),
    /** The account as it stood, so that the barcode never changes with it. */
    beneficiary: jsonb().$type<AccountHolder & Address>(),
    wallet: text(),
    ourNumber: integer(),
    pixCode: text(),
    bankCodes: jsonb().$type<string[]>(),
    paidAmount: money(),
    cancelledAt: instant(),
    flag: text().$type<BoletoFlag>(),
    reviewNote: text(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.payingAccountId, payingAccounts),
    uniqueIndex('boletos_reference').on(table.customerId, table.reference),
    uniqueIndex('boletos_our_number').on(table.customerId, table.payingAccountId, table.ourNumber),
    // Two issued at once for one subject meet here. Later states stay out, so that no answer of the bank's can be refused.
    uniqueIndex('boletos_subject')
      .on(table.customerId, table.kind, table.subjectId)
      .where(sql`state like 'awaiting-%'`),
    index('boletos_payer').on(table.customerId, table.payerCustomerId, table.kind, table.id),
    check('boletos_positive', sql`${table.amount} > 0`),
    check('boletos_paid', sql`(${table.state} = 'paid') = (${table.paidAmount} is not null)`),
    check('boletos_address', sql`${table.method} = 'pix' or ${table.payerAddress} is not null`),
  ],
);

/** Money that arrived for a boleto. Only the first is credited. */
export const boletoReceipts = pgTable(
  'boleto_receipts',
  {
    ...customerRow(),
    boletoId: uuid().notNull(),
    method: text().$type<BoletoMethod>().notNull(),
    amount: money().notNull(),
    fee: money(),
    paidOn: text().notNull(),
    credited: boolean().notNull(),
    importId: uuid(),
    confirmedBy: text(),
    reason: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.boletoId, boletos),
    uniqueIndex('boleto_receipts_method').on(table.customerId, table.boletoId, table.method),
    uniqueIndex('boleto_receipts_credited').on(table.customerId, table.boletoId).where(sql`credited`),
    check('boleto_receipts_proof', sql`${table.importId} is not null or ${table.reason} is not null`),
    check('boleto_receipts_positive', sql`${table.amount} > 0`),
  ],
);
