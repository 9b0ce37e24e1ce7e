import { z } from 'zod';
import { dayField, idField, moneyField, periodField, taxIdField, textField } from '../../platform/shared/fields.ts';
import { pageOf, pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { accountTypes, pixKeyTypes } from '../../rules/worker.ts';
import { attachmentIdsField, attachmentShape } from '../attachments/schemas.ts';

export const paymentPermissions = {
  view: {
    id: 'payments.view',
    name: text('Ver pagamentos', 'See payments', 'Ver pagos'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
    visitors: 'all',
  },
  prepare: {
    id: 'payments.prepare',
    name: text('Preparar lotes de pagamento', 'Prepare payment batches', 'Preparar lotes de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  approve: {
    id: 'payments.approve',
    name: text('Aprovar lotes de pagamento', 'Approve payment batches', 'Aprobar lotes de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  send: {
    id: 'payments.send',
    name: text('Gerar remessas de pagamento', 'Make payment remittances', 'Generar remesas de pago'),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  mark: {
    id: 'payments.mark',
    name: text(
      'Registrar à mão pagamentos, devoluções e estornos',
      'Record payments, returns and reversals by hand',
      'Registrar a mano pagos, devoluciones y reversiones',
    ),
    accessCode: 'payments',
    heldBy: ['FINANCEIRO'],
  },
  receipts: {
    id: 'payments.receipts',
    name: text(
      'Incluir comprovantes de pagamento nos dossiês',
      'Put payment receipts in evidence bundles',
      'Incluir comprobantes de pago en los expedientes',
    ),
    accessCode: 'payments',
    heldBy: ['RH'],
  },
  own: {
    id: 'payments.own',
    name: text('Ver os próprios pagamentos', 'See own payments', 'Ver los propios pagos'),
    accessCode: 'payments',
    heldBy: ['EMPREGADO'],
    visitors: 'all',
  },
} satisfies Record<string, Permission>;

export const paymentLimits = { items: 20_000, boletos: 200, sheetMegabytes: 10, recentChangeDays: 30 };

export const paymentStates = [
  /** In a batch that is not approved yet. */
  'pending',
  /** Approved, and in no file yet. */
  'awaiting-sending',
  /** In a file; the bank has said nothing, or has scheduled it. */
  'awaiting-confirmation',
  'paid',
  'denied',
  'returned',
  'reversed',
  /** Denied or returned, and its replacement is in no file yet. */
  'awaiting-reprocessing',
  // These two belong to money that comes in: see the boletos feature.
  'awaiting-boleto',
  'awaiting-qr-code',
  /** Its replacement went to the bank under a new reference. */
  'reprocessed',
  'cancelled',
  /** Listed in its batch and not paid by it: `skipReason` says why. */
  'skipped',
] as const;
export type PaymentState = (typeof paymentStates)[number];

export const failedStates = ['denied', 'returned'] as const satisfies PaymentState[];
export const unsentStates = ['pending', 'awaiting-sending'] as const satisfies PaymentState[];
export const goneStates = ['awaiting-confirmation', 'paid'] as const satisfies PaymentState[];
/** A payment in one of these holds its share of the debt, which nothing else may then pay. The database has the same list. */
export const holdingStates = [...unsentStates, ...goneStates, ...failedStates] as const;

/** `sent`: its files were made. `recorded`: it was paid elsewhere. */
export const batchStates = ['draft', 'awaiting-approval', 'approved', 'sent', 'recorded', 'cancelled'] as const;
export type BatchState = (typeof batchStates)[number];
export const batchOrigins = ['documents', 'spreadsheet', 'boletos', 'reprocessing', 'elsewhere', 'other'] as const;
export type BatchOrigin = (typeof batchOrigins)[number];
export const purposes = ['salary', 'benefit', 'supplier', 'other'] as const;
export type Purpose = (typeof purposes)[number];
export const documentKinds = ['payslip', 'benefit'] as const;
export type DocumentKind = (typeof documentKinds)[number];
export const methods = ['account', 'salary-card', 'ted', 'pix', 'boleto', 'elsewhere'] as const;
export type Method = (typeof methods)[number];
export const destinationSources = ['record', 'spreadsheet', 'typed'] as const;
export type DestinationSource = (typeof destinationSources)[number];
export const skipReasons = ['nothing-due', 'already-paid', 'in-another-batch', 'overpaid', 'gone', 'left-out'] as const;
export type SkipReason = (typeof skipReasons)[number];
/** The bank took up a reference that had been given up. `paid-twice`: another payment of the same debt had already left. */
export const alerts = ['late-payment', 'paid-twice'] as const;
export type Alert = (typeof alerts)[number];
export const marks = ['paid', 'denied', 'returned', 'reversed'] as const;
export type Mark = (typeof marks)[number];

/** An error keeps the batch from going on; a warning is for whoever approves. */
export const checkSeverities = {
  'no-bank-data': 'error',
  'invalid-account': 'error',
  'invalid-pix-key': 'error',
  'method-unavailable': 'error',
  'not-paid-by-bank': 'error',
  'changed-recently': 'warning',
  'shared-account': 'warning',
  'foreign-pix-key': 'warning',
  'other-bank-data': 'warning',
  'same-bank-data': 'warning',
  'not-a-worker': 'warning',
  'looks-repeated': 'warning',
  'undone-by-hand': 'warning',
  difference: 'warning',
  'boleto-overdue': 'warning',
  'boleto-amount': 'warning',
  // Of a batch as a whole.
  'past-date': 'error',
  'not-business-day': 'error',
  'account-inactive': 'error',
  'changed-since': 'error',
  'after-fifth-working-day': 'warning',
  'repeated-file': 'warning',
} as const;
export type CheckCode = keyof typeof checkSeverities;

const checkShape = z
  .object({
    code: z.enum(Object.keys(checkSeverities) as [CheckCode, ...CheckCode[]]),
    severity: z.enum(['error', 'warning']),
    /** In the caller's language, with who, when and how much. */
    message: z.string(),
  })
  .meta({ id: 'PaymentCheck' });
export type Check = z.infer<typeof checkShape>;

const destinationShape = z
  .object({
    bankNumber: z.string().nullable(),
    agency: z.string().nullable(),
    account: z.string().nullable(),
    accountType: z.enum(accountTypes).nullable(),
    pixKey: z.string().nullable(),
    pixKeyType: z.enum(pixKeyTypes).nullable(),
    barcode: z.string().nullable(),
  })
  .meta({ id: 'PaymentDestination' });
export type Destination = z.infer<typeof destinationShape>;

export const destinationInput = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('account'),
    bankNumber: z.string().regex(/^\d{3}$/),
    agency: textField(10),
    /** With its digit: `12345-6`. */
    account: textField(20),
    accountType: z.enum(accountTypes).default('checking'),
  }),
  z.object({ type: z.literal('pix'), pixKeyType: z.enum(pixKeyTypes), pixKey: textField(100) }),
]);
export type DestinationInput = z.output<typeof destinationInput>;

const reasonField = textField(500, 5);
export const reasonInput = z.object({ reason: reasonField });
const tally = z.object({ count: z.int(), amount: z.int() });
export type Tally = z.infer<typeof tally>;
const named = z.object({ id: z.uuid(), name: z.string() });
const idsField = z.array(idField).min(1).max(paymentLimits.items);

// What there is to pay

export const payablesQuery = z.object({
  kind: z.enum(documentKinds).optional(),
  companyId: idField.optional(),
  /** Without it: from three months ago on. */
  period: periodField.optional(),
});

/** The published documents of one company, month and type. */
export const payableGroupShape = z
  .object({
    kind: z.enum(documentKinds),
    company: named,
    period: z.string(),
    /** The sheet type or the benefit type. */
    variant: z.string(),
    title: z.string(),
    documents: z.int(),
    /** In no batch yet. It counts people. */
    open: tally,
    /** Paid beyond what the documents now say. */
    overpaid: tally,
  })
  .meta({ id: 'PayableGroup' });
export type PayableGroup = z.infer<typeof payableGroupShape>;

const documentGroup = z.object({
  kind: z.enum(documentKinds),
  companyId: idField,
  period: periodField,
  variant: textField(40),
});
export type DocumentGroup = z.output<typeof documentGroup>;

export const payableStandings = ['open', 'failed', 'in-batch', 'paid', 'overpaid', 'nothing-due'] as const;
export const payableItemsQuery = documentGroup.extend({
  ...pageQuery.shape,
  search: textField().optional(),
  standing: z.enum(payableStandings).optional(),
});
export const payableItemShape = z
  .object({
    /** The document's. For a document that was paid and has since been withdrawn, the one that was paid. */
    id: z.uuid(),
    name: z.string(),
    taxId: z.string(),
    due: z.int(),
    /** Paid, or in a batch. */
    covered: z.int(),
    /** Below zero when overpaid. */
    open: z.int(),
    standing: z.enum(payableStandings),
  })
  .meta({ id: 'PayableItem' });
export type PayableItem = z.infer<typeof payableItemShape>;

/** The figures are of the whole group, whatever the filters and the page. */
export const payableItemsShape = pageOf(payableItemShape).extend({
  /** The amount is what is open or overpaid, and for the other standings what is paid or in a batch. */
  byStanding: z.array(tally.extend({ standing: z.enum(payableStandings) })),
  /** Open documents of which a part is already paid or in a batch. */
  differences: z.int(),
});

export const dateCheckQuery = z.object({
  /** Today by default. */
  day: dayField.optional(),
  /** For monthly salaries, which have a legal deadline. */
  salaryPeriod: periodField.optional(),
});
export const dateCheckShape = z.object({
  checks: z.array(checkShape),
  /** The first day, from the one given and from today, on which banks pay. */
  suggestedDate: z.string(),
  fifthWorkingDay: z.string().nullable(),
});

export const boletoQuery = z.object({ line: textField(80) });
export const boletoReadingShape = z.object({
  barcode: z.string(),
  bankNumber: z.string(),
  bankName: z.string().nullable(),
  /** Null where the boleto leaves it open. */
  amount: z.int().nullable(),
  dueDate: z.string().nullable(),
  /** It is paid, or in a batch. */
  taken: z.boolean(),
});

// Making a batch

const sending = { payingAccountId: idField, paymentDate: dayField };

export const documentBatchInput = documentGroup.extend({ ...sending, documentIds: idsField.optional() });
export type DocumentBatchInput = z.output<typeof documentBatchInput>;

/** The company is the paying account's. */
export const sheetBatchFields = z.object({ ...sending, period: periodField, purpose: z.enum(['salary', 'benefit']) });
export type SheetBatchFields = z.output<typeof sheetBatchFields>;

export const boletoBatchInput = z.object({
  ...sending,
  boletos: z
    .array(
      z.object({
        /** The typed line or the barcode. */
        line: textField(80),
        name: textField(100),
        taxId: taxIdField,
        /** By default, the boleto's own. */
        amount: moneyField.positive().optional(),
        description: textField(100).optional(),
      }),
    )
    .min(1)
    .max(paymentLimits.boletos),
});
export type BoletoBatchInput = z.output<typeof boletoBatchInput>;

/** Payments of one company and purpose. Without `destination`, bank data is read again from the worker's record. */
export const reprocessingInput = z.object({
  ...sending,
  items: z
    .array(z.object({ paymentId: idField, destination: destinationInput.optional() }))
    .min(1)
    .max(paymentLimits.items),
});
export type ReprocessingInput = z.output<typeof reprocessingInput>;

export const paidElsewhereInput = documentGroup.extend({
  /** By default, all that are open. Naming one whose payment failed also closes that payment. */
  documentIds: idsField.optional(),
  paidOn: dayField,
  reason: reasonField,
  /** Receipts of the batch as a whole. No worker ever sees them. */
  attachmentIds: attachmentIdsField,
  /** Receipts of one worker each, which that worker sees. */
  receipts: z
    .array(z.object({ documentId: idField, attachmentIds: attachmentIdsField }))
    .max(100)
    .default([]),
});
export type PaidElsewhereInput = z.output<typeof paidElsewhereInput>;

// A batch

export const batchFilter = pageQuery.extend({
  purpose: z.enum(purposes).optional(),
  state: z.enum(batchStates).optional(),
  /** Only those that wait for an approval which the caller may give. */
  awaitsMe: z.stringbool().optional(),
  companyId: idField.optional(),
  period: periodField.optional(),
});

export const batchSummaryShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    title: z.string(),
    purpose: z.enum(purposes),
    origin: z.enum(batchOrigins),
    state: z.enum(batchStates),
    company: named,
    period: z.string(),
    paymentDate: z.string(),
    /** Without the skipped; and without the cancelled, unless the whole batch is. */
    total: tally,
    byState: z.array(tally.extend({ state: z.enum(paymentStates) })),
    preparedByName: z.string(),
    approvedByName: z.string().nullable(),
    createdAt: z.iso.datetime(),
    /** It waits for an approval, and the caller had no hand in it. */
    awaitsMe: z.boolean(),
  })
  .meta({ id: 'PaymentBatchSummary' });
export type BatchSummary = z.infer<typeof batchSummaryShape>;

export const batchEventKinds = [
  'created',
  'edited',
  'submitted',
  'approved',
  'sent-back',
  'cancelled',
  'sent',
] as const;
export type BatchEventKind = (typeof batchEventKinds)[number];

const eventFields = { at: z.iso.datetime(), actorName: z.string().nullable(), note: z.string().nullable() };

export const batchShape = batchSummaryShape
  .extend({
    payingAccount: named.nullable(),
    checks: z.array(checkShape),
    /** Set when the date has an error. */
    suggestedDate: z.string().nullable(),
    /** How many of its payments have an error, and how many a warning. */
    errors: z.int(),
    warnings: z.int(),
    /** Payments whose document or bank data changed after they were checked: the first 50. */
    changed: z.array(z.object({ paymentId: z.uuid(), name: z.string(), message: z.string() })),
    /** Of everything that an approval covers. Send it back with the approval. */
    digest: z.string(),
    approvedAt: z.iso.datetime().nullable(),
    /** Why it was sent back or cancelled, or how it was paid elsewhere. */
    reason: z.string().nullable(),
    /** Download each from the banking routes. */
    remittances: z.array(z.object({ id: z.uuid(), name: z.string() }).extend(tally.shape)),
    attachments: z.array(attachmentShape),
    history: z.array(z.object({ kind: z.enum(batchEventKinds), ...eventFields })),
    can: z.object({
      edit: z.boolean(),
      submit: z.boolean(),
      approve: z.boolean(),
      sendBack: z.boolean(),
      cancel: z.boolean(),
      send: z.boolean(),
    }),
  })
  .meta({ id: 'PaymentBatch' });
export type Batch = z.infer<typeof batchShape>;

export const batchEditInput = z.object(sending).partial();
export const exclusionInput = z.union([z.object({ paymentIds: idsField }), z.object({ withErrors: z.literal(true) })]);
export const inclusionInput = z.object({ paymentIds: idsField });
export const approvalInput = z.object({ digest: z.string().length(64), code: textField(40) });
export const remittanceInput = z.object({
  /** Cancels the payments listed in `changed` and sends the others. Without it, they refuse the whole. */
  withoutChanged: z.boolean().default(false),
});

// A payment: one try, under one reference

export const paymentFilter = pageQuery.extend({
  batchId: idField.optional(),
  companyId: idField.optional(),
  purpose: z.enum(purposes).optional(),
  period: periodField.optional(),
  /** `failed` is denied or returned. */
  state: z.enum([...paymentStates, 'failed']).optional(),
  having: z.enum(['errors', 'warnings', 'alert']).optional(),
  /** Words of a name, a whole CPF or CNPJ, or a reference. */
  search: textField().optional(),
});
export type PaymentFilter = z.output<typeof paymentFilter>;

export const paymentSummaryShape = z
  .object({
    id: z.uuid(),
    batchId: z.uuid(),
    batchNumber: z.int(),
    company: named,
    purpose: z.enum(purposes),
    title: z.string(),
    period: z.string(),
    name: z.string(),
    taxId: z.string(),
    amount: z.int(),
    /** The whole debt, and what other payments held of it when this one was checked. */
    due: z.int(),
    covered: z.int(),
    state: z.enum(paymentStates),
    skipReason: z.enum(skipReasons).nullable(),
    /** Null while its bank data has an error. */
    method: z.enum(methods).nullable(),
    destination: destinationShape,
    destinationSource: z.enum(destinationSources),
    checks: z.array(checkShape),
    reference: z.string(),
    paymentDate: z.string(),
    paidOn: z.string().nullable(),
    /** Why it stands as it does: the bank's codes in plain words, a person's reason, or why it was skipped or stopped. */
    reasons: z.array(z.string()),
    codes: z.array(z.string()),
    alert: z.enum(alerts).nullable(),
    can: z.object({
      leaveOut: z.boolean(),
      bringBack: z.boolean(),
      /** `PUT /payments/{id}/destination` in a draft, or `destination` when reprocessing. */
      changeDestination: z.boolean(),
      reprocess: z.boolean(),
      /** Give up a failed payment, which opens its debt again. */
      cancel: z.boolean(),
      mark: z.array(z.enum(marks)),
      dismissAlert: z.boolean(),
      attach: z.boolean(),
      downloadReceipt: z.boolean(),
    }),
  })
  .meta({ id: 'PaymentSummary' });
export type PaymentSummary = z.infer<typeof paymentSummaryShape>;

export const paymentShape = paymentSummaryShape
  .extend({
    bankReference: z.string().nullable(),
    authentication: z.string().nullable(),
    /** What the worker's record says today. */
    recordDestination: destinationShape.nullable(),
    /** Every payment of the same debt, this one included, oldest first. */
    attempts: z.array(
      z.object({
        id: z.uuid(),
        batchId: z.uuid(),
        reference: z.string(),
        amount: z.int(),
        state: z.enum(paymentStates),
      }),
    ),
    history: z.array(z.object({ state: z.enum(paymentStates), ...eventFields })),
    attachments: z.array(attachmentShape),
  })
  .meta({ id: 'Payment' });
export type Payment = z.infer<typeof paymentShape>;

export const markInput = z.object({
  state: z.enum(marks),
  reason: reasonField,
  /** For `paid`; by default, the batch's date. */
  paidOn: dayField.optional(),
});
export type MarkInput = z.output<typeof markInput>;
export const receiptsInput = z.object({ attachmentIds: attachmentIdsField });

export const ownPaymentShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    period: z.string(),
    companyName: z.string(),
    amount: z.int(),
    state: z.enum(paymentStates),
    method: z.enum(methods).nullable(),
    destination: destinationShape,
    paymentDate: z.string(),
    paidOn: z.string().nullable(),
    reference: z.string(),
    authentication: z.string().nullable(),
    /** The payslip or benefit receipt that it pays, while the worker can open it. */
    document: z.object({ kind: z.enum(documentKinds), id: z.uuid() }).nullable(),
    attachments: z.array(attachmentShape),
    can: z.object({ downloadReceipt: z.boolean() }),
  })
  .meta({ id: 'OwnPayment' });
export type OwnPayment = z.infer<typeof ownPaymentShape>;

export const figuresShape = z.object({
  drafts: tally,
  awaitingApproval: tally,
  awaitingSending: tally,
  awaitingConfirmation: tally,
  failed: tally,
  alerts: tally,
  paidThisMonth: tally,
});
export type Figures = z.infer<typeof figuresShape>;
