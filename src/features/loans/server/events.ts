import { DomainEvent } from '../../../platform/server/feature.ts';
import type { Loan } from './tables.ts';

// All are emitted at the association, with the loan as it now is.

export const loanRequested = new DomainEvent<Loan>();
/** Approved, denied, refused, lapsed or expired. */
export const loanDecided = new DomainEvent<Loan>();
/** Its instalments exist. It comes again if a payout that was returned is made anew. A listener must not refuse. */
export const loanDisbursed = new DomainEvent<Loan>();
/** Its schedule was cancelled, and one instalment with no payroll month holds what was received. */
export const loanWithdrawn = new DomainEvent<Loan>();
/** Settled or written off. It may come again, after a credit was taken back. */
export const loanClosed = new DomainEvent<Loan>();
