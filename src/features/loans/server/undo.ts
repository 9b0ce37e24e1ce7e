import { eq, isNull, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { centavos, sum } from '../../../rules/money.ts';
import { loanLimits } from '../schemas.ts';
import { loanClosed, loanWithdrawn } from './events.ts';
import { changeLoan, recordEvent } from './history.ts';
import { instalmentsOf } from './instalments.ts';
import { type Loan, loanInstalments } from './tables.ts';

export async function cancelInstalments(association: Context, loan: Loan): Promise<void> {
  const { amount, paid, loanId, settledOn } = loanInstalments;
  await association.db
    .update(loanInstalments)
    .set({ discount: sql`${amount} - ${paid}`, settledOn: dayOf(association.now) })
    .where(ofCustomer(association, loanInstalments, eq(loanId, loan.id), isNull(settledOn)));
}

/** Puts one sum, with no interest or tax, in place of the schedule. */
export async function oweOnlyWhatWasReceived(association: Context, running: Loan): Promise<Loan> {
  const { db, customerId, now } = association;
  const today = dayOf(now);
  await cancelInstalments(association, running);
  const earlier = await instalmentsOf(association, [running.id]);
  const owed = centavos(running.received - sum(earlier.map(({ paid }) => paid)));
  if (owed > 0)
    await db.insert(loanInstalments).values({
      ...{ customerId, loanId: running.id, number: earlier.length + 1, period: null },
      ...{ dueOn: addDays(today, loanLimits.withdrawalDays), amount: owed, principal: owed },
      ...{ interest: centavos(0), paid: centavos(0), discount: centavos(0) },
    });
  const closing: Partial<Loan> = owed > 0 ? {} : { stage: 'settled', closedOn: today };
  const loan = await changeLoan(association, running, { withdrawnOn: today, ...closing });
  await recordEvent(association, loan, 'withdrawn');
  await loanWithdrawn.emit(association, loan);
  if (owed <= 0) await loanClosed.emit(association, loan);
  return loan;
}
