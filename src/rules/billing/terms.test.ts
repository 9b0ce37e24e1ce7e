import { expect, test } from 'vitest';
import { adjustPrices, pricesToAdjust, spansOf } from './terms.ts';

const priced = (amount) => ({ pricing: { kind: 'fixed', amount } });
const change = (kind, id, effectiveOn, changes) => ({ kind, id, effectiveOn, changes });
const aTimeline = (...changes) => ({
  id: 'c',
  startsOn: '2023-02-10',
  endsOn: '2024-03-05',
  first: { planId: 'p', planName: 'Plano', moduleIds: ['a'], customReportPrice: 0, ...priced(100) },
  changes,
});
const brief = (timeline, month) =>
  spansOf(timeline, month).map(({ from, to, days, pricing, moduleIds, source }) =>
    [from.slice(8), to.slice(8), days, pricing.amount, moduleIds, source.id].join(' '),
  );

test('a month has only the days on which the contract is in force', () => {
  const months = ['2023-01', '2023-02', '2024-03', '2024-04'].map((month) => brief(aTimeline(), month));

  expect(months).toEqual([[], ['10 28 19 100 a c'], ['01 05 5 100 a c'], []]);
});

test('each change starts a span, and leaves alone what it does not name', () => {
  const timeline = aTimeline(
    change('addendum', '1', '2024-02-29', { moduleIds: ['b'] }),
    change('adjustment', '2', '2024-02-10', priced(105)),
  );

  expect(brief(timeline, '2024-02')).toEqual(['01 09 9 100 a c', '10 28 19 105 a 2', '29 29 1 105 b 1']);
});

test('a price agreed for the day of an adjustment is not raised by it', () => {
  const agreed = change('addendum', '1', '2024-02-10', priced(90));
  const adjusted = change('adjustment', '2', '2024-02-10', priced(105));

  expect(pricesToAdjust(aTimeline(agreed), '2024-02-10')).toMatchObject(priced(100));
  expect(brief(aTimeline(agreed, adjusted), '2024-02')).toEqual(['01 09 9 100 a c', '10 29 20 90 a 1']);
});

test('every amount is adjusted, half a centavo upwards, and no ceiling is', () => {
  const tiers = (...amounts) => ({
    kind: 'tiers',
    tiers: amounts.map((amount, at) => ({ upTo: at ? null : 50, amount })),
  });

  expect(adjustPrices({ pricing: tiers(10, 1009), customReportPrice: 200 }, { over: 105n, under: 100n })).toEqual({
    pricing: tiers(11, 1059),
    customReportPrice: 210,
  });
});
