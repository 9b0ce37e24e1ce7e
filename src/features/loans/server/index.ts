export { demoInstalment } from './demo.ts';
export { loanClosed, loanDecided, loanDisbursed, loanRequested, loanWithdrawn } from './events.ts';
export { lockLoans } from './history.ts';
export { type Credit, closeLoan, creditInstalments, instalmentsOf, openAmount, openOf } from './instalments.ts';
export type { Instalment, Loan } from './tables.ts';
