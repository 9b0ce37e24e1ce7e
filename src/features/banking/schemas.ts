import { z } from 'zod';
import { paymentLayouts, paymentTypes } from '../../formats/cnab/orders.ts';
import { bankServices, bankStates } from '../../formats/cnab/states.ts';
import { fault, idField, periodField, textField, zipField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { pixKeyTypes, states } from '../../rules/worker.ts';
import { importProblemShape, importSummaryShape, reviewedRecordShape } from '../imports/schemas.ts';

const shared = { accessCode: 'bank-integration', heldBy: ['FINANCEIRO', 'RH'] } as const;

export const bankingPermissions = {
  viewAccounts: {
    ...shared,
    id: 'paying-accounts.view',
    name: text(
      'Ver contas pagadoras e extratos',
      'See paying accounts and statements',
      'Ver cuentas pagadoras y extractos',
    ),
    visitors: 'all',
  },
  manageAccounts: {
    ...shared,
    id: 'paying-accounts.manage',
    name: text(
      'Cadastrar e alterar contas pagadoras',
      'Add and change paying accounts',
      'Registrar y modificar cuentas pagadoras',
    ),
  },
  viewRemittances: {
    ...shared,
    id: 'remittances.view',
    name: text('Ver remessas', 'See remittances', 'Ver remesas'),
    visitors: 'all',
  },
  downloadRemittances: {
    ...shared,
    id: 'remittances.download',
    name: text('Baixar remessas', 'Download remittances', 'Descargar remesas'),
  },
  viewReturns: {
    ...shared,
    id: 'bank-returns.view',
    name: text('Ver retornos do banco', 'See bank returns', 'Ver retornos del banco'),
    visitors: 'all',
  },
  importReturns: {
    ...shared,
    id: 'bank-returns.import',
    name: text(
      'Enviar e aplicar retornos do banco',
      'Send and apply bank returns',
      'Enviar y aplicar retornos del banco',
    ),
  },
} satisfies Record<string, Permission>;

export const largestSequence = 999_999;
const ourNumberField = z.int().min(1).max(99_999_999);
const matching = (pattern: RegExp): z.ZodString =>
  textField(20).refine((value) => pattern.test(value), fault('invalid'));
const orNull = <Field extends z.ZodType>(field: Field) => field.nullable().default(null);

export const payingAccountInput = z.object({
  name: textField(80),
  bank: textField(3),
  /** With any check digit after a hyphen. */
  agency: textField(10),
  account: textField(20),
  /** Convênio. Itaú has none, and every other bank needs one. Spaces inside it count. */
  agreement: orNull(matching(/^[ -~]+$/)),
  /** Without one, the usual version of the bank's layout. */
  layoutVersion: orNull(matching(/^\d{3}$/)),
  /** The number of the next file. Without one, the count goes on. */
  nextSequence: z.int().min(1).max(largestSequence).optional(),
  transferType: z.enum(paymentTypes).default('98'),
  street: textField(100),
  streetNumber: orNull(textField(10)),
  complement: orNull(textField(40)),
  district: orNull(textField(60)),
  city: textField(60),
  state: z.string().refine((state) => states.includes(state), fault('invalid')),
  zip: zipField,
  /** For issuing boletos, at Itaú: all three, or none. */
  wallet: orNull(matching(/^\d{3}$/)),
  firstOurNumber: orNull(ourNumberField),
  lastOurNumber: orNull(ourNumberField),
  pixKeyType: orNull(z.enum(pixKeyTypes)),
  pixKey: orNull(textField(77)),
  active: z.boolean().default(true),
});
export type PayingAccountInput = z.output<typeof payingAccountInput>;

export const newPayingAccountInput = payingAccountInput.extend({ companyId: idField });

const maybeText = z.string().nullable();

export const payingAccountShape = z
  .object({
    id: z.uuid(),
    companyId: z.uuid(),
    holderName: z.string(),
    holderTaxId: z.string(),
    name: z.string(),
    bank: z.string(),
    agency: z.string(),
    agencyDigit: maybeText,
    account: z.string(),
    accountDigit: z.string(),
    layout: z.enum(paymentLayouts),
    layoutVersion: z.string(),
    agreement: maybeText,
    nextSequence: z.int(),
    transferType: z.enum(paymentTypes),
    street: z.string(),
    streetNumber: maybeText,
    complement: maybeText,
    district: maybeText,
    city: z.string(),
    state: z.string(),
    zip: z.string(),
    wallet: maybeText,
    firstOurNumber: z.int().nullable(),
    lastOurNumber: z.int().nullable(),
    /** How many more boletos its range allows. */
    ourNumbersLeft: z.int(),
    pixKeyType: z.enum(pixKeyTypes).nullable(),
    pixKey: maybeText,
    active: z.boolean(),
    can: z.object({ edit: z.boolean() }),
  })
  .meta({ id: 'PayingAccount' });

export const payingAccountsQuery = pageQuery.extend({
  companyId: idField.optional(),
  active: z.stringbool().optional(),
  /** Only those that can issue boletos. */
  collecting: z.stringbool().optional(),
});

/** Without a month, this one. */
export const statementQuery = z.object({ period: periodField.optional() });

export const accountStatementShape = z.object({
  moneyIn: z.int(),
  moneyOut: z.int(),
  /** Newest first. What left is negative. */
  items: z.array(z.object({ id: z.string(), day: z.string(), description: z.string(), amount: z.int() })),
});

export const remittanceShape = z
  .object({
    id: z.uuid(),
    payingAccountId: z.uuid(),
    companyId: z.uuid(),
    service: z.enum(bankServices),
    sequence: z.int(),
    fileName: z.string(),
    /** The account's numbers when the file was made. */
    bank: z.string(),
    agency: z.string(),
    agencyDigit: maybeText,
    account: z.string(),
    accountDigit: z.string(),
    orders: z.int(),
    total: z.int(),
    sha256: z.string(),
    createdBy: maybeText,
    createdAt: z.iso.datetime(),
    can: z.object({ download: z.boolean() }),
  })
  .meta({ id: 'Remittance' });

export const remittancesQuery = pageQuery.extend({
  payingAccountId: idField.optional(),
  service: z.enum(bankServices).optional(),
});

export const bankReturnSummaryShape = importSummaryShape
  .pick({ id: true, state: true, progress: true, counts: true, file: true, createdBy: true, createdAt: true })
  .extend({
    appliedAt: z.iso.datetime().nullable(),
    can: z.object({ apply: z.boolean(), review: z.boolean() }),
  })
  .meta({ id: 'BankReturnSummary' });

export const bankReturnShape = bankReturnSummaryShape
  .extend({
    /** The first 100. */
    problems: z.array(importProblemShape),
    problemCount: z.int(),
  })
  .meta({ id: 'BankReturn' });

export const returnLineShape = reviewedRecordShape
  .extend({
    service: z.enum(bankServices),
    reference: z.string(),
    name: maybeText,
    amount: z.int(),
    bankState: z.enum(bankStates),
    effectiveDate: maybeText,
    codes: z.array(z.object({ code: z.string(), explanation: z.string() })),
  })
  .meta({ id: 'BankReturnLine' });

export const largestReturnMegabytes = 50;
