import { expect, test } from 'vitest';
import { findFaultyTier, mapAmounts, priceOf } from './price.ts';

const perWorker = { kind: 'per-worker', unitAmount: 790, minimumAmount: 7900 };
const tiers = {
  kind: 'tiers',
  tiers: [
    { upTo: 10, amount: 9900 },
    { upTo: 50, amount: 29_900 },
    { upTo: null, amount: 79_900 },
  ],
};

test('a fixed price ignores the number of workers', () => {
  for (const workers of [0, 5000]) expect(priceOf({ kind: 'fixed', amount: 14_900 }, workers).amount).toBe(14_900);
});

test.each([
  [0, 'minimum', 1, 7900],
  [9, 'minimum', 1, 7900],
  [10, 'per-worker', 10, 7900],
  [5000, 'per-worker', 5000, 3_950_000],
])('%i workers at a price for each', (workers, basis, quantity, amount) => {
  expect(priceOf(perWorker, workers)).toMatchObject({ basis, quantity, amount });
});

test.each([
  [0, 9900, { from: 0, upTo: 10 }],
  [10, 9900, { from: 0, upTo: 10 }],
  [11, 29_900, { from: 11, upTo: 50 }],
  [51, 79_900, { from: 51, upTo: null }],
])('%i workers fall in one tier, ceiling included', (workers, amount, tier) => {
  expect(priceOf(tiers, workers)).toMatchObject({ amount, tier });
});

test.each([-1, 1.5, Number.NaN])('%d is no number of workers', (workers) => {
  expect(() => priceOf(perWorker, workers)).toThrow(RangeError);
});

test.each([
  [[10, 50, null], null],
  [[10, 10, null], 1],
  [[null, null], 0],
  [[10, 50], 1],
])('ceilings %j are faulty at %s', (ceilings, at) => {
  expect(findFaultyTier(ceilings.map((upTo) => ({ upTo })))).toBe(at);
});

test('an adjustment changes amounts and never a ceiling', () => {
  const twice = (amount) => amount * 2;

  expect(mapAmounts(perWorker, twice)).toEqual({ kind: 'per-worker', unitAmount: 1580, minimumAmount: 15_800 });
  expect(mapAmounts(tiers, twice).tiers[1]).toEqual({ upTo: 50, amount: 59_800 });
});
