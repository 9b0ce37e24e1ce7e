import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import type { LoanEventKind } from '../schemas/states.ts';
import { type Loan, loanEvents, loans } from './tables.ts';

/** Every write takes this first. A margin spans a person's loans, so a row's lock would not do. */
export const lockLoans = (association: Context): Promise<void> => takeTurn(association, 'loans');

export async function recordEvent(
  association: Context,
  loan: Pick<Loan, 'id'>,
  kind: LoanEventKind,
  { note = null, actorName = null }: { note?: string | null; actorName?: string | null } = {},
): Promise<void> {
  const { db, customerId, now } = association;
  await db.insert(loanEvents).values({ customerId, loanId: loan.id, kind, note, actorName, at: now });
}

export async function changeLoan(association: Context, loan: Loan, change: Partial<Loan>): Promise<Loan> {
  await association.db
    .update(loans)
    .set(change)
    .where(byId(association, loans, loan.id));
  return { ...loan, ...change };
}
