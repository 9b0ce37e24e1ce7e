import { formatDay, lastDayOf } from '../../rules/calendar.ts';
import { fold } from '../../rules/names.ts';
import { type IndexValue, parsePercent } from '../../rules/price-index.ts';
import type { Place, Problem } from '../problem.ts';
import type { TableOrigin } from '../records.ts';
import { parseDay } from '../table/cells/day.ts';
import { type ColumnStyle, Fault } from '../table/cells/fault.ts';
import { parseMonthOf, parsePeriod } from '../table/cells/period.ts';
import { tableProblems } from '../table/problems.ts';
import { type SheetCell, textOf } from '../table/sheet.ts';
import { isBlank } from '../table/targets.ts';
import { type IndexHeader, indexMeaningOf } from './header.ts';
import { indexProblems } from './problems.ts';

export interface IndexValueRecord extends IndexValue {
  kind: 'index-values';
  origin: TableOrigin;
}

export interface Gathered {
  records: Map<string, IndexValueRecord>;
  problems: Problem[];
}

/** A monthly series has one date in a month, so two different ones that both end in `01/2024` have the month first. */
function isMonthFirst(cells: SheetCell[]): boolean {
  const dates = [...new Set(cells.filter((cell) => typeof cell === 'string'))].flatMap((cell) => {
    const match = /^\d{1,2}[/.-](\d{1,2})[/.-](\d{2,4})/.exec(cell);
    return match ? { second: Number(match[1]), year: match[2] } : [];
  });
  return dates.every(({ second }) => second === 1) && new Set(dates.map(({ year }) => year)).size < dates.length;
}

/** A date stands for its month only on the first or last day: any other belongs to a daily series, or is misread. */
function monthOf(cell: SheetCell, year: string | null, style: ColumnStyle): string | null {
  const found = year === null ? parsePeriod(cell, style) : parseMonthOf(year, cell, style);
  if (found instanceof Fault || found.thirteenth) return null;
  const day = parseDay(cell, style);
  if (day instanceof Fault) return found.period;
  const month = day.slice(0, 7);
  return day.endsWith('-01') || day === lastDayOf(month) ? month : null;
}

/** A source, a total, a rule or the header again. */
function isNote(cell: SheetCell, value: SheetCell): boolean {
  const words = textOf(cell);
  if (/^(fonte|source|fuente|total|subtotal|acumulado|media)\b/.test(fold(words))) return true;
  return indexMeaningOf(words) === 'month' || (isBlank(value) && !/^\d/.test(words));
}

export function readIndexTable(header: IndexHeader, percentAt: number, { records, problems }: Gathered): void {
  const { sheet, labels } = header;
  const [[monthAt = 0], [yearAt]] = [header.columns('month'), header.columns('year')];
  const body = sheet.rows.slice(header.row + 1);
  const order = isMonthFirst(body.map((cells) => cells[monthAt] ?? '')) ? 'month-first' : 'day-first';
  const style: ColumnStyle = { decimalMark: () => null, dayOrder: () => order };
  const placeOf = (row: number, column: number): Place => ({
    ...(sheet.name && { sheet: sheet.name }),
    row,
    column: labels[column] ?? '',
  });
  if (order === 'month-first')
    problems.push(tableProblems.warning('MONTH_FIRST_DATES', placeOf(header.row + 1, monthAt)));

  function readRow(cells: SheetCell[], row: number): Problem | null {
    const [date = '', value = ''] = [cells[monthAt], cells[percentAt]];
    const month = monthOf(date, yearAt === undefined ? null : textOf(cells[yearAt]), style);
    if (month === null && isNote(date, value)) return null;
    const [atMonth, atValue] = [placeOf(row, monthAt), placeOf(row, percentAt)];
    if (month === null) return tableProblems.error('INVALID_PERIOD', atMonth, { value: textOf(date).slice(0, 80) });
    if (sheet.name === null && cells.slice(labels.findLastIndex(Boolean) + 1).some((cell) => /^\d/.test(textOf(cell))))
      return tableProblems.error('TOO_MANY_CELLS', atValue);
    if (isBlank(value)) return indexProblems.warning('MONTH_WITHOUT_VALUE', atValue, { month: formatDay(month) });
    const percent = parsePercent(textOf(value));
    if (percent === null) return indexProblems.error('INVALID_PERCENT', atValue, { value: textOf(value).slice(0, 80) });

    const earlier = records.get(month);
    if (!earlier) {
      records.set(month, { kind: 'index-values', origin: { sheet: sheet.name, rows: [row] }, month, percent });
      return null;
    }
    const values = { month: formatDay(month), row: earlier.origin.rows[0] ?? null };
    return earlier.percent === percent
      ? tableProblems.warning('DUPLICATE_ROW', atMonth, values)
      : indexProblems.error('CONFLICTING_MONTH', atMonth, values);
  }

  for (const [at, cells] of body.entries()) {
    const problem = readRow(cells, header.row + at + 2);
    if (problem) problems.push(problem);
  }
}
