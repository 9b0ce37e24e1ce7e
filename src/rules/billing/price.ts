import { type Centavos, centavos } from '../money.ts';

/** The month's price for up to so many workers. The last tier has no ceiling. */
export interface Tier {
  upTo: number | null;
  amount: number;
}

/** A month's price, in centavos. */
export type Pricing =
  | { kind: 'fixed'; amount: number }
  | { kind: 'per-worker'; unitAmount: number; minimumAmount: number }
  | { kind: 'tiers'; tiers: Tier[] };

export interface Price {
  amount: Centavos;
  /** Which rule gave the amount. `minimum` is a price per worker that fell short of the plan's least. */
  basis: 'fixed' | 'per-worker' | 'minimum' | 'tier';
  /** Their product is the amount. The quantity is 1 unless the basis is `per-worker`. */
  quantity: number;
  unitAmount: Centavos;
  tier: { from: number; upTo: number | null } | null;
}

function price(basis: Price['basis'], unitAmount: number, quantity = 1, tier: Price['tier'] = null): Price {
  return { amount: centavos(unitAmount * quantity), basis, quantity, unitAmount: centavos(unitAmount), tier };
}

/** What a whole month costs with this many active workers. */
export function priceOf(pricing: Pricing, workers: number): Price {
  if (!Number.isInteger(workers) || workers < 0) throw new RangeError(`Not a number of workers: ${workers}`);
  if (pricing.kind === 'fixed') return price('fixed', pricing.amount);
  if (pricing.kind === 'per-worker')
    return pricing.unitAmount * workers < pricing.minimumAmount
      ? price('minimum', pricing.minimumAmount)
      : price('per-worker', pricing.unitAmount, workers);

  let from = 0;
  for (const { upTo, amount } of pricing.tiers) {
    if (upTo === null || workers <= upTo) return price('tier', amount, 1, { from, upTo });
    from = upTo + 1;
  }
  throw new RangeError(`No tier takes ${workers} workers`);
}

/** The place of the first tier whose ceiling is wrong: ceilings rise, and only the last tier has none. */
export function findFaultyTier(tiers: readonly Pick<Tier, 'upTo'>[]): number | null {
  const at = tiers.findIndex(({ upTo }, place) =>
    place === tiers.length - 1 ? upTo !== null : upTo === null || upTo <= (tiers[place - 1]?.upTo ?? 0),
  );
  return at < 0 ? null : at;
}

/** The same pricing with every amount changed, as by a yearly adjustment. */
export function mapAmounts(pricing: Pricing, change: (amount: number) => number): Pricing {
  if (pricing.kind === 'fixed') return { ...pricing, amount: change(pricing.amount) };
  if (pricing.kind === 'per-worker')
    return { ...pricing, unitAmount: change(pricing.unitAmount), minimumAmount: change(pricing.minimumAmount) };
  return { ...pricing, tiers: pricing.tiers.map((tier) => ({ ...tier, amount: change(tier.amount) })) };
}
