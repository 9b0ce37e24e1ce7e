import { addDays, dayOf, defaultTimeZone, lastDayOf } from '../../../rules/calendar.ts';
import { instantOf, midnightOf, momentOf, weekdayAt } from '../../../rules/time/wall-clock.ts';
import type { Schedule } from '../schemas.ts';

function fallsOn(schedule: Schedule, day: string): boolean {
  if (schedule.frequency === 'daily') return true;
  if (schedule.frequency === 'weekly') return weekdayAt(midnightOf(day)) + 1 === schedule.day;
  return Number(day.slice(8)) === Math.min(schedule.day, Number(lastDayOf(day.slice(0, 7)).slice(8)));
}

/** The first 06:00 in Brasília, after the instant, on one of the schedule's days. */
export function nextRunAfter(schedule: Schedule, instant: Date): Date {
  for (let day = dayOf(instant); ; day = addDays(day, 1)) {
    const at = instantOf(momentOf(`${day}T06:00`), defaultTimeZone);
    if (at > instant && fallsOn(schedule, day)) return at;
  }
}
