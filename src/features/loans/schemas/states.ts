/** `denied` is the association's no; `refused` is the worker's. */
export const loanStates = [
  'waiting-to-join',
  'waiting',
  'under-analysis',
  'waiting-documentation',
  'approved',
  'denied',
  'refused',
] as const;
export type LoanState = (typeof loanStates)[number];

export const pendingStates = [
  'waiting-to-join',
  'waiting',
  'under-analysis',
  'waiting-documentation',
] as const satisfies LoanState[];

/** Where an approved loan stands. */
export const loanStages = ['awaiting-signature', 'awaiting-payout', 'running', 'settled', 'written-off'] as const;
export type LoanStage = (typeof loanStages)[number];

export const loanReasons = [
  'home-renovation',
  'health',
  'supermarket',
  'gas',
  'debts',
  'travel',
  'furniture',
  'education',
  'vehicle',
  'other',
] as const;
export type LoanReason = (typeof loanReasons)[number];

export const loanEventKinds = [
  'requested',
  'joined',
  'taken-up',
  'papers-asked',
  'papers-sent',
  'approved',
  'denied',
  'refused',
  'lapsed',
  'expired',
  'signed',
  'paid-out',
  'put-off',
  'payout-undone',
  'withdrawn',
  'settled',
  'reopened',
  'written-off',
] as const;
export type LoanEventKind = (typeof loanEventKinds)[number];

export const lenderKinds = ['own-funds', 'financial-institution'] as const;
export type LenderKind = (typeof lenderKinds)[number];

export const loanLimits = { withdrawalDays: 7, idleDays: 30, payslipMonths: 3, leastPurpose: 15 };

/** What people, payslips and bank statements call a loan. */
export const loanCode = (number: number): string => `E${String(number).padStart(6, '0')}`;
