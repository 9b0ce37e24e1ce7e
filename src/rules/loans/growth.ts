import { Decimal } from 'decimal.js';
import { type Centavos, centavos } from '../money.ts';
import type { Rate } from '../rate.ts';

export const Exact = Decimal.clone({ precision: 30, rounding: Decimal.ROUND_HALF_UP });

export const rounded = (value: Decimal): Centavos => centavos(value.round().toNumber());

/** What one real has become after some days. */
export type Growth = (days: number) => Decimal;

// A fractional power costs a hundred times a whole one, and a simulator asks for the same few on every move.
const known = new Map<Rate, Growth>();

/** (1 + i) ^ (12 × days / 365), for a monthly rate i. */
export function growthAt(monthlyRate: Rate): Growth {
  const ready = known.get(monthlyRate);
  if (ready) return ready;
  const daily = new Exact(monthlyRate).plus(1).pow(new Exact(12).div(365));
  const powers = new Map<number, Decimal>();
  const growth: Growth = (days) => {
    const power = powers.get(days) ?? daily.pow(days);
    powers.set(days, power);
    return power;
  };
  if (known.size >= 32) known.clear();
  known.set(monthlyRate, growth);
  return growth;
}

/** The effective yearly rate as a percentage with two decimals: `12.68` for 1% a month. */
export const yearlyPercentOf = (monthlyRate: Rate): string =>
  new Exact(monthlyRate).plus(1).pow(12).minus(1).times(100).toFixed(2);
