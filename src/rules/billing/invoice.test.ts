import { expect, test } from 'vitest';
import { daysLate, dueDateOf, isReminderDue, prorate } from './invoice.ts';

test('a month cut in three at one price still costs that price', () => {
  const thirds = Array(3).fill({ monthlyAmount: 10_000, days: 10 });

  expect(prorate(thirds, 30)).toEqual([3333, 3334, 3333]);
});

test('every cut of every month adds up to the exact amount, rounded once', () => {
  for (const monthDays of [28, 29, 30, 31])
    for (let days = 1; days < monthDays; days++) {
      const [first, second] = prorate(
        [
          { monthlyAmount: 19_990, days },
          { monthlyAmount: 34_567, days: monthDays - days },
        ],
        monthDays,
      );
      expect(first).toBe(Math.round((19_990 * days) / monthDays));
      expect(first + second).toBe(Math.round((19_990 * days + 34_567 * (monthDays - days)) / monthDays));
    }
});

test.each([
  ['2025-12', 10, '2026-01-01', '2026-01-10'],
  ['2025-12', 2, '2026-01-01', '2026-01-06'],
  ['2025-03', 10, '2026-01-29', '2026-02-03'],
])('%s, due on day %i and issued on %s, falls due on %s', (period, dueDay, issuedOn, dueDate) => {
  expect(dueDateOf(period, dueDay, issuedOn)).toBe(dueDate);
});

test('lateness starts the day after the due date', () => {
  expect(['2026-02-20', '2026-02-28', '2026-03-01'].map((day) => daysLate('2026-02-28', day))).toEqual([0, 0, 1]);
});

test('reminders go three days before, and one, seven and fifteen days after', () => {
  const sent = [];
  for (let day = 2; day <= 31; day++) {
    const today = `2026-01-${String(day).padStart(2, '0')}`;
    if (isReminderDue('2026-01-10', sent.at(-1) ?? '2026-01-01', today)) sent.push(today);
  }

  expect(sent).toEqual(['2026-01-07', '2026-01-11', '2026-01-17', '2026-01-25']);
});
