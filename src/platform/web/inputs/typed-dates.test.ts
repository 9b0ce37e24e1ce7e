import { expect, test } from 'vitest';
import { dayFromTyped, dayToTyped, instantFromTyped, instantToTyped, monthFromTyped } from './typed-dates.ts';

test('the day comes before the month', () => {
  expect(dayFromTyped('03/04/2024')).toBe('2024-04-03');
  expect(dayToTyped('2024-04-03')).toBe('03/04/2024');
});

test('a date that is unfinished or does not exist stays as typed', () => {
  expect(['03/04/20', '31/02/2024'].map(dayFromTyped)).toEqual(['03/04/20', '31/02/2024']);
  expect(monthFromTyped('13/2026')).toBe('13/2026');
  expect(instantFromTyped('01/12/2026 24:00')).toBe('01/12/2026 24:00');
});

test('a time is read on the clock of Brasília, summer time included', () => {
  expect(instantFromTyped('01/12/2026 08:00')).toBe('2026-12-01T08:00:00-03:00');
  expect(instantFromTyped('04/11/2018 01:30')).toBe('2018-11-04T01:30:00-02:00');
  expect(instantToTyped('2026-12-01T02:00:00Z')).toBe('30/11/2026 23:00');
});
