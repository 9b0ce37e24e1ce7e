import { eq, max } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addDays, dayOf, formatDay } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { loanLimits } from '../schemas.ts';
import { callOff, lockForCallOff } from './call-off.ts';
import { findOwnLoan } from './select.ts';
import { loanMoves, standingOf } from './states.ts';
import { type Loan, loanEvents } from './tables.ts';
import { oweOnlyWhatWasReceived } from './undo.ts';

/** Counted from when the portal learnt of the payout, so that a slow return file takes no day from the worker. */
export async function withdrawalDeadline(association: Context, loan: Loan): Promise<string | null> {
  if (loan.stage !== 'running' || loan.withdrawnOn) return null;
  const [confirmed] = await association.db
    .select({ at: max(loanEvents.at) })
    .from(loanEvents)
    .where(ofCustomer(association, loanEvents, eq(loanEvents.loanId, loan.id), eq(loanEvents.kind, 'paid-out')));
  return confirmed?.at ? addDays(dayOf(confirmed.at), loanLimits.withdrawalDays) : null;
}

export async function withdraw(association: ActorContext, id: string): Promise<Loan> {
  await lockForCallOff(association, (await findOwnLoan(association, id)).membershipId);
  const loan = await findOwnLoan(association, id);
  const deadline = await withdrawalDeadline(association, loan);
  if (!deadline) loanMoves.move(standingOf(loan), 'refuse');
  else if (deadline < dayOf(association.now)) throw refuse('LOAN_WITHDRAWAL_OVER', { day: formatDay(deadline) });
  await audit(association, { action: 'loan.withdrawn', subjectId: id });
  return deadline
    ? oweOnlyWhatWasReceived(association, loan)
    : callOff(association, loan, 'refused', { actorName: association.actor.name });
}
