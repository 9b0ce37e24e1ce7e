import type { RecordKind } from './records.ts';

/** Every kind of document. Its position here is its code, which other systems store, so the order never changes. */
export const documentKinds = [
  'empty',
  'payslip',
  'benefit',
  'income-report',
  'not-recognized',
  'system-model',
  'worker-record',
  'time-clock',
  'my-model',
  'document',
  'association',
] as const;
export type DocumentKind = (typeof documentKinds)[number];

export const documentKindOfRecords: Record<RecordKind, DocumentKind> = {
  workers: 'worker-record',
  payslips: 'payslip',
  benefits: 'benefit',
  'income-reports': 'income-report',
  'vacation-balances': 'worker-record',
  punches: 'time-clock',
  'bank-balances': 'time-clock',
  mirrors: 'time-clock',
  'bank-return': 'document',
};
