import type { Language } from './language.ts';

// Days are `YYYY-MM-DD` and months are `YYYY-MM`, as plain text: they sort and compare as they are,
// and they never meet a time zone that could move a birthday to the day before.

export const defaultTimeZone = 'America/Sao_Paulo';

export function isPeriod(value: string): boolean {
  return /^(19|20)\d{2}-(0[1-9]|1[0-2])$/.test(value);
}

/** A yearly document has a year for its period. */
export function isYear(value: string): boolean {
  return /^(19|20)\d{2}$/.test(value);
}

export function isDay(value: string): boolean {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(value) || !isPeriod(value.slice(0, 7))) return false;
  return value >= firstDayOf(value.slice(0, 7)) && value <= lastDayOf(value.slice(0, 7));
}

export function firstDayOf(period: string): string {
  return isYear(period) ? `${period}-01-01` : `${period}-01`;
}

export function lastDayOf(period: string): string {
  if (isYear(period)) return `${period}-12-31`;
  const last = new Date(Date.UTC(Number(period.slice(0, 4)), Number(period.slice(5, 7)), 0));
  return `${period.slice(0, 7)}-${last.getUTCDate()}`;
}

export function addMonths(period: string, months: number): string {
  const count = Number(period.slice(0, 4)) * 12 + Number(period.slice(5, 7)) - 1 + months;
  return `${String(Math.floor(count / 12)).padStart(4, '0')}-${String((count % 12) + 1).padStart(2, '0')}`;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format costs far more than using one. */
function formatOf(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  return format;
}

/** The calendar day on which an instant falls in a zone. */
export function dayOf(instant: Date, timeZone: string = defaultTimeZone): string {
  return formatOf('en-CA', { timeZone }).format(instant);
}

export function isTimeZone(value: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: value });
    return true;
  } catch {
    return false;
  }
}

/** `25/12/2026` in every language: one order everywhere, so that no date can be read two ways. */
export function formatDay(day: string): string {
  return day.split('-').reverse().join('/');
}

/** `novembro de 2026`, `November 2026`. */
export function formatPeriod(period: string, language: Language): string {
  if (isYear(period)) return period;
  const format = formatOf(language, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  return format.format(new Date(`${period}-01T00:00:00Z`));
}

/** `25/12/2026 14:05:09`, on the clock of the zone. */
export function formatInstant(instant: Date, timeZone: string = defaultTimeZone): string {
  return formatOf('pt-BR', { dateStyle: 'short', timeStyle: 'medium', timeZone }).format(instant).replace(',', '');
}
