import { expect, test } from 'vitest';
import { nextRunAfter } from './next-run.ts';

test.each([
  [{ frequency: 'daily' }, '2025-12-31T08:59:00Z', '2025-12-31'],
  [{ frequency: 'daily' }, '2025-12-31T09:00:00Z', '2026-01-01'],
  [{ frequency: 'weekly', day: 1 }, '2025-06-02T10:00:00Z', '2025-06-09'],
  [{ frequency: 'weekly', day: 7 }, '2025-06-02T01:00:00Z', '2025-06-08'],
  [{ frequency: 'monthly', day: 31 }, '2024-02-01T00:00:00Z', '2024-02-29'],
  [{ frequency: 'monthly', day: 5 }, '2025-12-06T00:00:00Z', '2026-01-05'],
])('%j after %s is at six in Brasília on %s', (schedule, after, day) => {
  expect(nextRunAfter(schedule, new Date(after)).toISOString()).toBe(`${day}T09:00:00.000Z`);
});
