import { expect, test } from 'vitest';
import { rangeOf } from '../periods.ts';

test.each([
  ['yesterday', '2023-12-31', '2023-12-31'],
  ['last-7-days', '2023-12-25', '2023-12-31'],
  ['this-month', '2024-01-01', '2024-01-31'],
  ['last-month', '2023-12-01', '2023-12-31'],
  ['last-3-months', '2023-11-01', '2024-01-31'],
  ['last-12-months', '2023-02-01', '2024-01-31'],
  ['this-year', '2024-01-01', '2024-12-31'],
  ['last-year', '2023-01-01', '2023-12-31'],
  ['next-3-months', '2024-01-01', '2024-04-30'],
])("%s on New Year's Day", (preset, from, to) => {
  expect(rangeOf(preset, 'day', '2024-01-01')).toEqual({ from, to });
});

test('a dataset that counts in months gets whole months', () => {
  expect(rangeOf({ from: '2024-01-15', to: '2024-02-10' }, 'month', '2025-01-01')).toEqual({
    from: '2024-01-01',
    to: '2024-02-29',
  });
});
