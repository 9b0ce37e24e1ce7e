import { expect, test } from 'vitest';
import { differencesOf } from './differences.ts';

const amountsOf = (costs, otherLines) =>
  differencesOf(
    costs.map((cost, at) => ({ period: `2025-0${at + 1}`, cost, charged: 1000 })),
    otherLines,
  ).map(({ period, amount }) => `${period} ${amount}`);

test('only a month that was charged other than it costs has a difference', () => {
  expect(amountsOf([1000, 1048, 990], 1000)).toEqual(['2025-02 48', '2025-03 -10']);
});

test('credits stop where the invoice reaches zero', () => {
  expect(amountsOf([900, 900, 900, 1020], 130)).toEqual(['2025-01 -100', '2025-02 -50', '2025-04 20']);
});
