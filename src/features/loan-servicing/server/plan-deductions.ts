import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import type { Rate } from '../../../rules/rate.ts';
import type { Loan } from '../../loans/server/index.ts';
import { loans } from '../../loans/server/tables.ts';
import { paidOutStages } from '../schemas.ts';
import { costOf, type Part, partsWithin } from './allocate.ts';
import { priceOn } from './quote.ts';
import { type Scheduled, schedulesOf } from './standing.ts';

export interface PlannedDeduction {
  membershipId: string;
  loanId: string;
  channel: 'payroll' | 'termination';
  period: string;
  parts: Part[];
  heldUntil: string;
  /** The most that may be taken of termination pay. */
  share: Rate | null;
}

export interface Borrower {
  id: string;
  /** Only where it falls in the month of the file. */
  endedOn: string | null;
  salary: number | null;
}

type Scheduling = Loan & { schedule: Scheduled[] };

/** Payslips come some days after the pay, and termination pay itself may take ten. */
const daysToAnswer = { payroll: 10, termination: 20 };

function heldUntil({ now }: Context, channel: PlannedDeduction['channel'], from: string): string {
  const today = dayOf(now);
  return addDays(from > today ? from : today, daysToAnswer[channel]);
}

async function loansByMember(
  association: Context,
  membershipIds: readonly string[],
  stages: readonly string[],
): Promise<Map<string, Scheduling[]>> {
  const rows = await association.db
    .select()
    .from(loans)
    .where(ofCustomer(association, loans, anyOf(loans.membershipId, membershipIds), anyOf(loans.stage, stages)))
    .orderBy(loans.id);
  const ids = rows.map(({ id }) => id);
  const schedules = groupsByKey(await schedulesOf(association, ids), ({ loanId }) => loanId);
  const scheduled = rows.map((loan) => ({ ...loan, schedule: schedules.get(loan.id) ?? [] }));
  return groupsByKey(scheduled, ({ membershipId }) => membershipId);
}

const deductibleOf = ({ schedule }: Scheduling): Scheduled[] =>
  schedule.filter(({ standing, period }) => period !== null && standing !== 'paid' && standing !== 'in-payroll');

/** Only that month's instalment, at its face: a late file never catches up on others. */
function monthOf(association: Context, loan: Scheduling, period: string, among: Scheduled[]): PlannedDeduction {
  const due = among.filter((instalment) => instalment.period === period);
  return {
    ...{ membershipId: loan.membershipId, loanId: loan.id, channel: 'payroll', period, share: null },
    parts: due.map(({ number, open }) => ({ number, face: open, cost: open })),
    heldUntil: heldUntil(association, 'payroll', due[0]?.dueOn ?? period),
  };
}

/** The balance on the last day of work, up to one month's pay over all their loans (CLT art. 477 §5). */
function terminationOf(
  association: Context,
  { endedOn, salary }: Borrower & { endedOn: string },
  running: Scheduling[],
): PlannedDeduction[] {
  let left = salary || Number.MAX_SAFE_INTEGER;
  return running.map((loan) => {
    const parts = partsWithin(left, priceOn(endedOn, loan, deductibleOf(loan)));
    left -= costOf(parts);
    return {
      ...{ membershipId: loan.membershipId, loanId: loan.id, channel: 'termination', period: endedOn.slice(0, 7) },
      ...{ parts, share: loan.terminationShare, heldUntil: heldUntil(association, 'termination', endedOn) },
    };
  });
}

/** What a month's payroll is to take for each loan of these members. */
export async function planDeductions(
  association: Context,
  period: string,
  borrowers: readonly Borrower[],
): Promise<PlannedDeduction[]> {
  const ids = borrowers.map(({ id }) => id);
  const byMember = await loansByMember(association, ids, ['running']);
  return borrowers
    .flatMap(({ endedOn, ...borrower }) => {
      const running = byMember.get(borrower.id) ?? [];
      return endedOn && running.every(({ terminationShare }) => Number(terminationShare) > 0)
        ? terminationOf(association, { ...borrower, endedOn }, running)
        : running.map((loan) => monthOf(association, loan, period, deductibleOf(loan)));
    })
    .filter(({ parts }) => parts.length > 0);
}

/** For deductions that no file asked for: that month's instalments, or else the latest loan, as a surplus. */
export async function placeUnasked(
  association: Context,
  period: string,
  membershipIds: readonly string[],
): Promise<PlannedDeduction[]> {
  if (membershipIds.length === 0) return [];
  return [...(await loansByMember(association, membershipIds, paidOutStages)).values()].flatMap((ofMember) => {
    const plans = ofMember.map((loan) => monthOf(association, loan, period, deductibleOf(loan)));
    const owing = plans.filter(({ parts }) => parts.length > 0);
    return owing.length > 0 ? owing : plans.slice(-1);
  });
}
