import type { Context } from '../../../platform/server/context.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { cancelPaper, lockMember, papersOf } from '../../association/server/index.ts';
import { lockPayments } from '../../payments/server/index.ts';
import { refuse } from '../locales/server.ts';
import { loanDecided } from './events.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { contractPaper } from './papers.ts';
import { paymentsOfLoan } from './payable.ts';
import type { Loan } from './tables.ts';
import { cancelInstalments } from './undo.ts';

/** The one order of locks: the member, as a contract's seal does; then payments and loans, as a bank's return does. */
export async function lockForCallOff(association: Context, membershipId: string): Promise<void> {
  await lockMember(association, membershipId);
  await lockPayments(association);
  await lockLoans(association);
}

export const isAtBank = async (association: Context, loan: Loan): Promise<boolean> =>
  (await paymentsOfLoan(association, loan)).some(({ state }) => state === 'awaiting-confirmation');

/** Ends a loan before its payout, which frees its margin. A payment that is in no file yet is stopped by its batch's checks. */
export async function callOff(
  association: Context,
  unpaid: Loan,
  kind: 'denied' | 'refused' | 'lapsed' | 'expired',
  told: { note?: string | null; actorName?: string | null } = {},
): Promise<Loan> {
  if (await isAtBank(association, unpaid)) throw refuse('LOAN_PAYOUT_AT_BANK');
  for (const { id } of await papersOf(association, [unpaid.id], contractPaper.kind))
    await cancelPaper(association, id, 'O empréstimo foi cancelado.');
  await cancelInstalments(association, unpaid);
  const state = kind === 'refused' ? kind : 'denied';
  const loan = await changeLoan(association, unpaid, { state, stage: null, closedOn: dayOf(association.now) });
  await recordEvent(association, loan, kind, told);
  await loanDecided.emit(association, loan);
  return loan;
}
