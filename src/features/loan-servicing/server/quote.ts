import { lateCharges, presentValues } from '../../../rules/loans/settlement.ts';
import { sum } from '../../../rules/money.ts';
import type { Loan } from '../../loans/server/index.ts';
import type { InstalmentStanding, Purpose, Quote } from '../schemas.ts';
import { costOf, type Part, partsWithin } from './allocate.ts';

export type Rates = Pick<Loan, 'monthlyRate' | 'lateFine' | 'lateMonthlyRate'>;

export interface Owed {
  number: number;
  period: string | null;
  dueOn: string;
  open: number;
}

/** What each costs on a day. The sum owed after a withdrawal has no payroll month, and no interest to take off. */
export function priceOn(day: string, rates: Rates, owed: readonly Owed[]): Part[] {
  const discounted = owed.map((one) => ({ one, open: one.open, dueOn: one.period === null ? day : one.dueOn }));
  return presentValues(discounted, rates.monthlyRate, day).map(({ instalment: { one }, paid }) => {
    const { fine, interest } = lateCharges(one, rates, day);
    return { number: one.number, face: one.open, cost: paid + fine + interest };
  });
}

/** What is in a payroll's hands is left out, so that it is not paid twice. */
export function partsFor(
  { purpose, amount = 0 }: { purpose: Purpose; amount?: number | undefined },
  schedule: readonly (Owed & { standing: InstalmentStanding })[],
  rates: Rates,
  day: string,
): Part[] {
  const behind = schedule.filter(({ standing }) => standing === 'missed' || standing === 'overdue');
  const ahead = schedule.filter(({ standing }) => standing === 'open');
  const chosen: Record<Purpose, Owed[]> = {
    arrears: behind,
    next: behind.length > 0 ? [] : ahead.slice(0, 1),
    // The last instalments hold the most interest.
    partial: [...behind, ...ahead.toReversed()],
    full: [...behind, ...ahead],
  };
  const parts = priceOn(day, rates, chosen[purpose]);
  return purpose === 'partial' ? partsWithin(amount, parts) : parts;
}

export const quoteOf = (purpose: Purpose, parts: readonly Part[]): Quote => ({
  purpose,
  instalments: parts.map(({ number }) => number).sort((one, other) => one - other),
  face: sum(parts.map(({ face }) => face)),
  discount: sum(parts.map(({ face, cost }) => Math.max(0, face - cost))),
  lateCharges: sum(parts.map(({ face, cost }) => Math.max(0, cost - face))),
  amount: costOf(parts),
});
