import { type FoundPeriod, findPeriod, monthNumber, periodOf } from '../../wording/period.ts';
import { type SheetCell, textOf } from '../sheet.ts';
import { parseDay } from './day.ts';
import { type ColumnStyle, Fault } from './fault.ts';

const invalid = new Fault('INVALID_PERIOD');

/** A cell that holds a month. A spreadsheet turns `11/2026` into a date, so here a whole date stands for its month. */
export function parsePeriod(cell: SheetCell, style: ColumnStyle): FoundPeriod | Fault {
  const text = textOf(cell);
  const short = /^(\d{1,2})[/-](\d{2})$/.exec(text);
  if (short) return periodOf(2000 + Number(short[2]), Number(short[1])) ?? invalid;
  const joined =
    parseJoined(text) ?? findPeriod(text.replace(/^13 ?[º°o]/, '13').replace(/^(\d{4}[/-])(\d)$/, '$10$2'));
  if (joined) return joined;
  const day = parseDay(cell, style);
  if (day instanceof Fault) return day.code === 'AMBIGUOUS_DATE' ? day : invalid;
  return { period: day.slice(0, 7), thirteenth: false };
}

/** `202611`, `112026`, and `12026` for a January that lost its zero. */
function parseJoined(text: string): FoundPeriod | null {
  if (!/^\d{5,6}$/.test(text)) return null;
  const yearFirst = text.length === 6 ? periodOf(Number(text.slice(0, 4)), Number(text.slice(4))) : null;
  return yearFirst ?? (/20\d\d$/.test(text) ? periodOf(Number(text.slice(-4)), Number(text.slice(0, -4))) : null);
}

/** A month whose year has a column of its own. */
export function parseMonthOf(year: string, cell: SheetCell, style: ColumnStyle): FoundPeriod | Fault {
  const text = textOf(cell);
  const month = /^\d{1,2}[º°]?$/.test(text) ? Number.parseInt(text, 10) : monthNumber(text);
  if (month === null) return parsePeriod(cell, style);
  const digits = year.replace('.', '');
  return periodOf(Number(digits) + (digits.length === 2 ? 2000 : 0), month) ?? invalid;
}
