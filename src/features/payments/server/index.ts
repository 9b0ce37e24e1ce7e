export { addPayments, type BatchHead } from './add-payments.ts';
export { dismissAlert, giveUpPayment, markPayment } from './by-hand.ts';
export { approveBatch, cancelBatch, requireSecondPerson, submitBatch } from './decide.ts';
export { chooseDestination } from './destination.ts';
export { type Payable, type PayableKind, payableKinds, paymentsSettled } from './payable.ts';
export { findBatch, loadPayments, lockPayment, lockPayments } from './select.ts';
export { sendBatch } from './send-batch.ts';
export { pageOfBatches, presentBatch } from './view-batch.ts';
export { newestFirst, pageOfPayments, summarizePayment } from './view-payments.ts';
