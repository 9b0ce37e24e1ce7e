import { Exact } from './growth.ts';

/** Percentages with two decimals. The monthly one is only informative. */
export interface Cet {
  yearPercent: string;
  monthPercent: string;
}

/** NBR 5891: an exact half goes to the even digit. Ten places first, to drop what the search leaves over. */
const percent = (rate: number): string => new Exact((rate * 100).toFixed(10)).toFixed(2, Exact.ROUND_HALF_EVEN);

/**
 * The yearly rate at which the payments are worth what was received (Resolução CMN 4.881/2020). It is found in floats:
 * it is no amount of money, and they hold ten more digits than it shows.
 */
export function cetOf(received: number, payments: readonly { amount: number; days: number }[]): Cet {
  const worthAt = (rate: number): number =>
    payments.reduce((total, { amount, days }) => total + amount / (1 + rate) ** (days / 365), 0);
  let [low, high] = [0, 1];
  while (worthAt(high) > received && high < 1e9) high *= 2;
  for (let step = 0; step < 80; step++) {
    const middle = (low + high) / 2;
    if (worthAt(middle) > received) low = middle;
    else high = middle;
  }
  return { yearPercent: percent(low), monthPercent: percent((1 + low) ** (1 / 12) - 1) };
}
