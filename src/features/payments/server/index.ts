export { addPayments, type BatchHead } from './add-payments.ts';
export { type Payable, type PayableKind, payableKinds, paymentsSettled } from './payable.ts';
export { lockPayments } from './select.ts';
