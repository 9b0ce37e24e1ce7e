import { sum } from '../money.ts';

/** A month whose invoices charged other than its terms now cost, because an adjustment was applied after them. */
export interface Difference {
  period: string;
  cost: number;
  charged: number;
  /** What goes on this invoice: `cost - charged`, or less of a credit that does not fit. */
  amount: number;
}

/** Credits never take an invoice below zero. What is left of one shows up as a difference again next time. */
export function differencesOf(months: readonly Omit<Difference, 'amount'>[], otherLines: number): Difference[] {
  let room = otherLines + sum(months.map(({ cost, charged }) => Math.max(0, cost - charged)));
  return months.flatMap((month) => {
    const amount = Math.max(month.cost - month.charged, -room);
    room += Math.min(0, amount);
    return amount === 0 ? [] : { ...month, amount };
  });
}
