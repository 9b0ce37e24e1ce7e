import { afterEach, expect, test, vi } from 'vitest';
import { addMonths, dayOf, formatDay, formatInstant, formatPeriod, isDay, isPeriod, lastDayOf } from './calendar.ts';

afterEach(() => vi.unstubAllEnvs());

test.each(['UTC', 'America/Sao_Paulo', 'Asia/Tokyo'])('no date moves on a server in %s', (zone) => {
  vi.stubEnv('TZ', zone);

  // São Paulo skipped the midnight hour of 25 October 1987.
  expect(['1990-01-01', '1987-10-25'].filter(isDay).map(formatDay)).toEqual(['01/01/1990', '25/10/1987']);
  expect(formatPeriod('2026-01', 'pt-BR')).toBe('janeiro de 2026');
  expect(lastDayOf('2024-02')).toBe('2024-02-29');
});

test('only real days and months are accepted', () => {
  expect(['2023-02-29', '2026-04-31', '2026-04-00', '2026-4-1'].filter(isDay)).toEqual([]);
  expect(['2026-00', '2026-13', '26-11'].filter(isPeriod)).toEqual([]);
});

test('months are added across years', () => {
  expect([addMonths('2026-12', 1), addMonths('2026-01', -13)]).toEqual(['2027-01', '2024-12']);
});

test('the zone decides on which day an instant falls', () => {
  const instant = new Date('2026-10-01T03:30Z');

  expect([dayOf(instant), dayOf(instant, 'America/Manaus')]).toEqual(['2026-10-01', '2026-09-30']);
  expect(formatInstant(instant)).toBe('01/10/2026 00:30:00');
});
