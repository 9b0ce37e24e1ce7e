import { type Centavos, centavos, sum } from '../money.ts';
import { type Rate, roundedShare, truncatedShare } from '../rate.ts';
import { daysBetween } from './dates.ts';
import { Exact, growthAt, rounded } from './growth.ts';

/** What is left to pay of one instalment. */
export interface OpenInstalment {
  dueOn: string;
  open: number;
}

/** `paid + discount` comes off the instalment. */
export interface Prepayment<Instalment> {
  instalment: Instalment;
  paid: Centavos;
  discount: Centavos;
}

/**
 * What each instalment costs on a day: its present value at the contract's rate, or its face once due. The running total
 * is what is rounded, so the parts add up to the rounded whole.
 */
export function presentValues<Instalment extends OpenInstalment>(
  instalments: readonly Instalment[],
  monthlyRate: Rate,
  on: string,
): Prepayment<Instalment>[] {
  const growth = growthAt(monthlyRate);
  let total = new Exact(0);
  return instalments.map((instalment) => {
    const before = rounded(total);
    total = total.plus(new Exact(instalment.open).div(growth(Math.max(0, daysBetween(on, instalment.dueOn)))));
    const paid = centavos(rounded(total) - before);
    return { instalment, paid, discount: centavos(instalment.open - paid) };
  });
}

/** What ends the loan on a day, before any late charges. No fee is added (Resolução CMN 3.516/2007). */
export const settlementAmount = (instalments: readonly OpenInstalment[], monthlyRate: Rate, on: string): Centavos =>
  sum(presentValues(instalments, monthlyRate, on).map(({ paid }) => paid));

/** Spreads a payment: what is due first, oldest first, and then from the last instalment back, which saves the most interest. */
export function spreadPayment<Instalment extends OpenInstalment>(
  amount: number,
  instalments: readonly Instalment[],
  monthlyRate: Rate,
  on: string,
): { parts: Prepayment<Instalment>[]; leftOver: Centavos } {
  const inOrder = [...instalments].sort((one, other) => one.dueOn.localeCompare(other.dueOn));
  const queue = [...inOrder.filter(({ dueOn }) => dueOn <= on), ...inOrder.filter(({ dueOn }) => dueOn > on).reverse()];
  const parts: Prepayment<Instalment>[] = [];
  let left = amount;
  for (const whole of presentValues(queue, monthlyRate, on)) {
    if (left < whole.paid) {
      const discount = centavos(Math.floor((whole.discount * left) / whole.paid));
      if (left > 0) parts.push({ ...whole, paid: centavos(left), discount });
      return { parts, leftOver: centavos(0) };
    }
    parts.push(whole);
    left -= whole.paid;
  }
  return { parts, leftOver: centavos(left) };
}

export interface LateRates {
  /** Once; at most 2% (CDC art. 52 §1). */
  lateFine: Rate;
  /** Simple interest for each 30 days, pro rata. */
  lateMonthlyRate: Rate;
}

export function lateCharges(
  { open, dueOn }: OpenInstalment,
  { lateFine, lateMonthlyRate }: LateRates,
  on: string,
): { days: number; fine: Centavos; interest: Centavos } {
  const days = Math.max(0, daysBetween(dueOn, on));
  return {
    days,
    fine: days > 0 ? roundedShare(open, lateFine, 0) : centavos(0),
    interest: rounded(new Exact(lateMonthlyRate).times(open).times(days).div(30)),
  };
}

/** What termination pay gives to a loan. `cap` is one month's pay, where CLT art. 477 §5 applies. The rest stays owed. */
export function terminationDeduction(facts: {
  base: number;
  share: Rate;
  outstanding: number;
  cap?: number;
}): Centavos {
  const { base, share, outstanding, cap = outstanding } = facts;
  return centavos(Math.max(0, Math.min(outstanding, cap, truncatedShare(base, share))));
}
