import { defaultTimeZone, formatDay, formatInstant, isDay, isPeriod } from '../../../rules/calendar.ts';

// A whole, real date becomes its ISO value. Anything else stays as typed, for the form's schema to refuse.

const reversed = (typed: string): string => typed.split('/').reverse().join('-');

export const dayFromTyped = (typed: string): string => (isDay(reversed(typed)) ? reversed(typed) : typed);
export const dayToTyped = (value: string): string => (isDay(value) ? formatDay(value) : value);
export const monthFromTyped = (typed: string): string => (isPeriod(reversed(typed)) ? reversed(typed) : typed);
export const monthToTyped = (value: string): string => (isPeriod(value) ? formatDay(value) : value);

function offsetAt(instant: Date, timeZone: string): string {
  const text = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(instant);
  return text.match(/[+-]\d\d:\d\d/)?.[0] ?? 'Z';
}

export function instantFromTyped(typed: string, timeZone: string = defaultTimeZone): string {
  const [day = '', time = ''] = typed.split(' ');
  if (!isDay(reversed(day)) || !/^([01]\d|2[0-3]):[0-5]\d$/.test(time)) return typed;
  const wall = `${reversed(day)}T${time}:00`;
  // The first guess may fall on the other side of a change of the clocks.
  const guess = new Date(wall + offsetAt(new Date(`${wall}Z`), timeZone));
  return wall + offsetAt(guess, timeZone);
}

export function instantToTyped(value: string, timeZone: string = defaultTimeZone): string {
  return value.includes('T') ? formatInstant(new Date(value), timeZone).slice(0, -3) : value;
}
