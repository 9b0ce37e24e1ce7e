import { isDay } from '../../../rules/calendar.ts';
import { monthNumber, plain } from '../../wording/period.ts';
import { type SheetCell, textOf } from '../sheet.ts';
import { type CellParser, type DayOrder, Fault } from './fault.ts';

const invalid = new Fault('INVALID_DATE');
const ambiguous = new Fault('AMBIGUOUS_DATE');

const timeOfDay = /(?:T|,? )\d{1,2}:\d{2}(?::\d{2}(?:[.,]\d+)?)? ?(?:[ap]m|z|utc|[+-]\d{2}(?::?\d{2})?)?$/i;
const yearLast = /^(\d{1,2}) ?[/. -] ?(\d{1,2}) ?[/. -] ?(\d{4}|\d{2})$/;
const yearFirst = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})$/;
const dayThenName =
  /^(?:[a-z-]+, )?(\d{1,2})(?:o|st|nd|rd|th)?(?: de |[/. -])?([a-z]+)\.?(?: del? |[/. -]|, )?(\d{4}|\d{2})$/;
const nameThenDay = /^(?:[a-z]+, )?([a-z]+)\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/;

/** Excel counts days from 1900, in which it sees a 29 February. */
export function dayOfSerial(serial: number): string | null {
  if (serial < 61 || serial > 73_050) return null;
  return new Date(Date.UTC(1899, 11, 30 + Math.floor(serial + 1e-6))).toISOString().slice(0, 10);
}

function dayFrom(year: number, month: number | null, day: number): string | null {
  const iso = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isDay(iso) ? iso : null;
}

/** The order that this text proves, if it is a date in only one. */
export function dayOrderOf(text: string): DayOrder | null {
  const match = yearLast.exec(text.replace(timeOfDay, ''));
  if (!match) return null;
  const [first, second] = [Number(match[1]), Number(match[2])];
  if (first > 12) return dayFrom(2000, second, first) ? 'day-first' : null;
  return second > 12 && dayFrom(2000, first, second) ? 'month-first' : null;
}

/** A serial that lost its date format, or the digits of a date with no separators. */
function parseDigits(text: string): string | null {
  if (/^\d{5}([.,]\d+)?$/.test(text)) return dayOfSerial(Number.parseInt(text, 10));
  if (!/^\d{7,8}$/.test(text)) return null;
  const digits = text.padStart(8, '0');
  const part = (from: number, to: number): number => Number(digits.slice(from, to));
  return dayFrom(part(4, 8), part(2, 4), part(0, 2)) ?? dayFrom(part(0, 4), part(4, 6), part(6, 8));
}

/** A year of two digits falls in the hundred years that start at `earliestYear`. */
function dayParser(earliestYear: number): CellParser<string> {
  const yearOf = (digits = ''): number =>
    digits.length === 4 ? Number(digits) : earliestYear + ((Number(digits) + 100 - (earliestYear % 100)) % 100);

  return (cell, style) => {
    if (typeof cell === 'object' && cell.day) return cell.day;
    const text = textOf(cell).replace(timeOfDay, '');
    const numeric = yearLast.exec(text);
    if (numeric) {
      const [first, second, year] = [Number(numeric[1]), Number(numeric[2]), yearOf(numeric[3])];
      const order = first > 12 || first === second ? 'day-first' : style.dayOrder();
      if (order === null) return second > 12 ? invalid : ambiguous;
      return (order === 'day-first' ? dayFrom(year, second, first) : dayFrom(year, first, second)) ?? invalid;
    }
    const iso = yearFirst.exec(text);
    if (iso) return dayFrom(Number(iso[1]), Number(iso[2]), Number(iso[3])) ?? invalid;
    const words = plain(text.replace('°', 'o'));
    const named = dayThenName.exec(words);
    if (named) return dayFrom(yearOf(named[3]), monthNumber(named[2] ?? ''), Number(named[1])) ?? invalid;
    const english = nameThenDay.exec(words);
    if (english) return dayFrom(yearOf(english[3]), monthNumber(english[1] ?? ''), Number(english[2])) ?? invalid;
    return parseDigits(text) ?? invalid;
  };
}

export const parseDay = dayParser(1960);
export const parseBirthDay = dayParser(1925);

/** What payroll systems print for "no date". */
export function isEmptyDate(cell: SheetCell): boolean {
  return /^([0/. :-]+|30\/12\/1899.*|1899-12-30.*|31\/12\/(1900|9999)|9999-12-31|0001-01-01.*)$/.test(textOf(cell));
}
