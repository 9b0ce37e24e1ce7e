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
