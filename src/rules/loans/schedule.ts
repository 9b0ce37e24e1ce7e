import { type Centavos, centavos } from '../money.ts';
import type { Rate } from '../rate.ts';
import { daysBetween } from './dates.ts';
import { Exact, growthAt, rounded } from './growth.ts';

export interface Amortisation {
  amount: Centavos;
  interest: Centavos;
  /** Below zero when a long wait has run up more interest than one instalment pays. */
  principal: Centavos;
  /** After this instalment. */
  balance: Centavos;
}

export interface ScheduleRow extends Amortisation {
  dueOn: string;
  /** Since the payout. */
  days: number;
}

function amortise(
  financed: number,
  count: number,
  rowOf: (balance: number, at: number, isLast: boolean) => { interest: number; principal: number },
): Amortisation[] {
  let balance = financed;
  return Array.from({ length: count }, (_, at) => {
    const { interest, principal } = rowOf(balance, at, at === count - 1);
    balance -= principal;
    return {
      amount: centavos(interest + principal),
      interest: centavos(interest),
      principal: centavos(principal),
      balance: centavos(balance),
    };
  });
}

/** The textbook Price table. Rounding lands on the last instalment. */
export function equalPeriodsSchedule(financed: number, monthlyRate: Rate, count: number): Amortisation[] {
  const rate = new Exact(monthlyRate);
  const instalment = rate.isZero()
    ? Math.floor(financed / count)
    : rounded(rate.times(financed).div(new Exact(1).minus(rate.plus(1).pow(-count))));
  return amortise(financed, count, (balance, _, isLast) => {
    const interest = rounded(rate.times(balance));
    return { interest, principal: isLast ? balance : instalment - interest };
  });
}

/** The Price table by actual days. Instalments are equal, and rounding lands on the last one's interest. */
export function actualDaysSchedule(
  financed: number,
  monthlyRate: Rate,
  payoutOn: string,
  dueOns: readonly string[],
): ScheduleRow[] {
  const growth = growthAt(monthlyRate);
  const days = dueOns.map((dueOn) => daysBetween(payoutOn, dueOn));
  const instalment = rounded(
    new Exact(financed).div(Exact.sum(...days.map((count) => new Exact(1).div(growth(count))))),
  );
  // With no interest there is none for the rounding to land on.
  const rows = new Exact(monthlyRate).isZero()
    ? equalPeriodsSchedule(financed, monthlyRate, days.length)
    : amortise(financed, days.length, (balance, at, isLast) => {
        if (isLast) return { interest: instalment - balance, principal: balance };
        const span = (days[at] ?? 0) - (days[at - 1] ?? 0);
        const interest = rounded(growth(span).minus(1).times(balance));
        return { interest, principal: instalment - interest };
      });
  return rows.map((row, at) => ({ ...row, dueOn: dueOns[at] ?? payoutOn, days: days[at] ?? 0 }));
}
