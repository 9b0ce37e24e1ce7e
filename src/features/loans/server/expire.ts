import { eq, max } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { loanLimits } from '../schemas.ts';
import { callOff, lockForCallOff } from './call-off.ts';
import { findLoan } from './select.ts';
import { loanEvents } from './tables.ts';
import { tellBorrower } from './tell.ts';

const expiryAfter = (lastMove: Date): Date => new Date(lastMove.getTime() + loanLimits.idleDays * 86_400_000);

/** Ends an unsigned loan that nobody has moved, which would hold its margin for ever. One that has moved is looked at again. */
export async function expireIfIdle(association: Context, loanId: string): Promise<void> {
  await lockForCallOff(association, (await findLoan(association, loanId)).membershipId);
  const loan = await findLoan(association, loanId);
  if (loan.signedAt || loan.closedOn) return;
  const [last] = await association.db
    .select({ at: max(loanEvents.at) })
    .from(loanEvents)
    .where(ofCustomer(association, loanEvents, eq(loanEvents.loanId, loanId)));
  const lastMove = last?.at ?? loan.createdAt;
  if (expiryAfter(lastMove) > association.now) return bookExpiry(association, loanId, lastMove);
  await callOff(association, loan, 'expired');
  await audit(association, { action: 'loan.expired', subjectId: loanId });
  await tellBorrower(association, loan);
}

export const expiryJob: Job<{ loanId: string }> = {
  name: 'loans.expire-request',
  attempts: 10,
  run: (services, { customerId, loanId }) =>
    inCustomer(inBackground(services), customerId, (association) => expireIfIdle(association, loanId)),
};

export function bookExpiry(association: Context, loanId: string, lastMove: Date): Promise<void> {
  return enqueue(association, expiryJob, { loanId }, expiryAfter(lastMove));
}
