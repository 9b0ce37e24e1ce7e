import { addDays, addMonths, firstDayOf, lastDayOf } from '../../rules/calendar.ts';
import type { PeriodPreset, ReportPeriod } from './schemas.ts';

export interface DayRange {
  from: string;
  to: string;
}

function rangeOfPreset(preset: PeriodPreset, today: string): DayRange {
  const month = today.slice(0, 7);
  const months = (first: number, last: number, base = month): DayRange => ({
    from: firstDayOf(addMonths(base, first)),
    to: lastDayOf(addMonths(base, last)),
  });
  const january = `${today.slice(0, 4)}-01`;
  return {
    yesterday: { from: addDays(today, -1), to: addDays(today, -1) },
    'last-7-days': { from: addDays(today, -7), to: addDays(today, -1) },
    'this-month': months(0, 0),
    'last-month': months(-1, -1),
    'last-3-months': months(-2, 0),
    'last-12-months': months(-11, 0),
    'this-year': months(0, 11, january),
    'last-year': months(-12, -1, january),
    'next-3-months': { from: today, to: months(0, 3).to },
  }[preset];
}

/** The days that a period covers today, widened to whole months where the dataset counts in months. */
export function rangeOf(period: ReportPeriod, unit: 'day' | 'month', today: string): DayRange {
  const { from, to } = typeof period === 'string' ? rangeOfPreset(period, today) : period;
  return unit === 'day' ? { from, to } : { from: firstDayOf(from.slice(0, 7)), to: lastDayOf(to.slice(0, 7)) };
}
