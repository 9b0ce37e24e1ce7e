import { expect, test } from 'vitest';
import {
  accumulatedPercent,
  adjustAmount,
  adjustmentMonths,
  aYearAfter,
  factorAsText,
  factorOver,
  parsePercent,
  twelveMonthsTo,
} from './price-index.ts';

const months = twelveMonthsTo('2024-12');
const year = (percents) => percents.split(' ').map((percent, at) => ({ month: months[at], percent }));

test.each([
  ['IPCA 2024', '0.42 0.83 0.16 0.38 0.46 0.21 0.38 -0.02 0.44 0.56 0.39 0.52', '1.04831296', '4.83', 104831],
  ['IGP-M 2025', '0.27 1.06 -0.34 0.24 -0.49 -1.67 -0.77 0.36 0.42 -0.36 0.27 -0.01', '0.98957833', '-1.04', 98958],
])('%s compounds, and rounds once', (_name, percents, factor, percent, price) => {
  const found = factorOver(months, year(percents));

  expect([factorAsText(found), accumulatedPercent(found), adjustAmount(100_000, found)]).toEqual([
    factor,
    percent,
    price,
  ]);
});

test('a missing month gives no factor, and a month of zero does', () => {
  const flat = year(Array(12).fill('0.00').join(' '));

  expect(factorOver(months, flat.toSpliced(4, 1))).toBeNull();
  expect(accumulatedPercent(factorOver(months, flat))).toBe('0.00');
});

test('an adjustment takes the twelve months before its own', () => {
  expect(adjustmentMonths('2025-01-31')).toEqual(months);
  expect([aYearAfter('2024-02-29'), aYearAfter('2024-12-31')]).toEqual(['2025-03-01', '2025-12-31']);
});

test('a percentage is read however it is written, and nothing else is', () => {
  const read = ['0,5', '-0.11', '+1', '0,52 %', '(0,02)', '0,02-', '−,3', '-0,00', '10', '0.123450000'];
  expect(read.map(parsePercent).join(' ')).toBe('0.50 -0.11 1.00 0.52 -0.02 -0.02 -0.30 0.00 10.00 0.12345');
  for (const written of ['', '-', '%', '100', '7.100,50', '0 5', '1e-2', 'abc', '0.1234567'])
    expect(parsePercent(written), written).toBeNull();
});
