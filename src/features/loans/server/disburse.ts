import { sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { monthsAfter, monthsToPutOff, payrollPeriodOf } from '../../../rules/loans/dates.ts';
import { centavos } from '../../../rules/money.ts';
import type { PaymentRow } from '../../payments/server/tables.ts';
import { loanPermissions } from '../schemas.ts';
import { loanDisbursed } from './events.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { loanPayables, paymentsOfLoan } from './payable.ts';
import { findLoan } from './select.ts';
import { type Loan, loanInstalments } from './tables.ts';
import { tellBorrower, tellOfPayout } from './tell.ts';
import { cancelInstalments, oweOnlyWhatWasReceived } from './undo.ts';

/** The amounts are the contract's whenever the money arrives. If it is late, the dates give way. */
export async function disburse(association: Context, unpaid: Loan, paidOn: string): Promise<Loan> {
  const { db, customerId } = association;
  const { simulation } = unpaid;
  const months = monthsToPutOff(simulation, paidOn);
  const rows = simulation.rows.map(({ number, amount, interest, principal }) => {
    const dueOn = monthsAfter(simulation.firstDueOn, months + number - 1);
    return {
      ...{ customerId, loanId: unpaid.id, number, amount, interest, principal },
      ...{ dueOn, period: payrollPeriodOf(dueOn), paid: centavos(0), discount: centavos(0) },
    };
  });
  // They are there already if an earlier payout came back.
  await db
    .insert(loanInstalments)
    .values(rows)
    .onConflictDoUpdate({
      target: [loanInstalments.customerId, loanInstalments.loanId, loanInstalments.number],
      set: { dueOn: sql`excluded.due_on`, period: sql`excluded.period` },
      setWhere: sql`${loanInstalments.paid} = 0`,
    });
  const loan = await changeLoan(association, unpaid, {
    state: 'approved',
    stage: 'running',
    paidOutOn: paidOn,
    closedOn: null,
  });
  await recordEvent(association, loan, 'paid-out');
  if (months > 0) await recordEvent(association, loan, 'put-off');
  await tellBorrower(association, loan);
  await loanDisbursed.emit(association, loan);
  return loan;
}

async function undoPayout(association: Context, loan: Loan): Promise<void> {
  await recordEvent(association, loan, 'payout-undone');
  if (loan.withdrawnOn) await cancelInstalments(association, loan);
  const standing: Partial<Loan> = loan.withdrawnOn ? { state: 'refused', stage: null } : { stage: 'awaiting-payout' };
  await changeLoan(association, loan, { ...standing, paidOutOn: null, withdrawnOn: null });
  await tellBorrower(association, loan);
}

async function follow(association: Context, loanId: string): Promise<void> {
  const loan = await findLoan(association, loanId);
  const paid = (await paymentsOfLoan(association, loan)).find(({ state }) => state === 'paid');
  if (!paid && loan.stage === 'running') return undoPayout(association, loan);
  if (!paid || loan.paidOutOn) return;
  const running = await disburse(association, loan, paid.paidOn ?? dayOf(association.now));
  // The bank paid, late, a loan that had been called off since.
  if (loan.state !== 'approved') await oweOnlyWhatWasReceived(association, running);
}

/** A loan runs exactly while one of its payments stands as paid. */
export async function followPayouts(association: Context, settled: readonly PaymentRow[]): Promise<void> {
  const rows = settled.filter(({ kind }) => kind === loanPayables.id);
  if (rows.length === 0) return;
  await lockLoans(association);
  for (const { sourceId } of rows) await follow(association, found(sourceId));
  const troubled = rows.filter(
    ({ state, release }) => state === 'denied' || state === 'returned' || (state === 'paid' && release),
  );
  for (const batchId of new Set(troubled.map((row) => row.batchId)))
    await tellOfPayout(association, loanPermissions.pay, batchId);
}
