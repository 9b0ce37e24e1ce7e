import { type Pricing, simulate } from './simulate.ts';

export interface Limits {
  minAmount: number;
  maxAmount: number;
  minInstalments: number;
  maxInstalments: number;
  /** What is left of the margin. */
  free: number;
}

export interface Choice {
  amount: number;
  instalments: number;
}

export type Misfit =
  'amount-too-low' | 'amount-too-high' | 'too-few-instalments' | 'too-many-instalments' | 'over-margin';

/** Suggestions are in tens of reais. */
const step = 1000;

const fits = ({ amount, instalments }: Choice, { free }: Limits, pricing: Pricing): boolean =>
  simulate(amount, instalments, pricing).instalment <= free;

export function misfitOf(choice: Choice, limits: Limits, pricing: Pricing): Misfit | null {
  if (choice.amount < limits.minAmount) return 'amount-too-low';
  if (choice.amount > limits.maxAmount) return 'amount-too-high';
  if (choice.instalments < limits.minInstalments) return 'too-few-instalments';
  if (choice.instalments > limits.maxInstalments) return 'too-many-instalments';
  return fits(choice, limits, pricing) ? null : 'over-margin';
}

/** Null when not even the smallest loan fits in that many instalments. */
export function largestAmount(instalments: number, limits: Limits, pricing: Pricing): number | null {
  const { minAmount, maxAmount, free } = limits;
  const { instalment } = simulate(maxAmount, instalments, pricing);
  if (instalment <= free) return maxAmount;
  // The instalment is proportional to the amount but for rounding, so the answer is within a step or two of this.
  const above = (Math.floor((maxAmount * (free / instalment)) / step) + 1) * step;
  for (let amount = Math.min(above, maxAmount); amount > minAmount; amount -= step)
    if (fits({ amount, instalments }, limits, pricing)) return amount;
  return fits({ amount: minAmount, instalments }, limits, pricing) ? minAmount : null;
}

function fewestInstalments(amount: number, limits: Limits, pricing: Pricing): number | null {
  let [low, high] = [limits.minInstalments, limits.maxInstalments];
  if (!fits({ amount, instalments: high }, limits, pricing)) return null;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (fits({ amount, instalments: middle }, limits, pricing)) high = middle;
    else low = middle + 1;
  }
  return high;
}

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The nearest choices that fit: less money over the same term, then the same money over a longer one. */
export function whatWouldFit(wanted: Choice, limits: Limits, pricing: Pricing): Choice[] {
  const amount = within(wanted.amount, limits.minAmount, limits.maxAmount);
  const instalments = within(wanted.instalments, limits.minInstalments, limits.maxInstalments);
  if (fits({ amount, instalments }, limits, pricing)) return [{ amount, instalments }];

  const smaller = largestAmount(instalments, limits, pricing);
  const longer = fewestInstalments(amount, limits, pricing);
  const choices: Choice[] = smaller ? [{ amount: smaller, instalments }] : [];
  if (longer) return [...choices, { amount, instalments: longer }];
  const most = instalments < limits.maxInstalments && largestAmount(limits.maxInstalments, limits, pricing);
  return most ? [...choices, { amount: most, instalments: limits.maxInstalments }] : choices;
}
