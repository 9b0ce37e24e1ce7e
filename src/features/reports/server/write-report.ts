import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { writeCsv } from '../../../formats/table/write-csv.ts';
import { type ExportColumn, writeXlsx } from '../../../formats/table/write-xlsx.ts';
import { defaultTimeZone } from '../../../rules/calendar.ts';
import { type Language, say } from '../../../rules/language.ts';
import { momentIn, wallTimeAt } from '../../../rules/time/wall-clock.ts';
import { formatCell, hundredths } from '../cells.ts';
import { decimalHours, totalLabel } from '../locales/server.ts';
import { type ColumnType, type ExportFormat, isNumeric } from '../schemas.ts';
import { inLanguage, type OpenColumn } from './catalogue.ts';
import type { Cell } from './dataset.ts';
import type { Findings } from './read-report.ts';
import { writeTablePdf } from './table-pdf.ts';

export interface ReportFile {
  title: string;
  notes: string[];
  language: Language;
  format: ExportFormat;
  columns: OpenColumn[];
}

interface Written<Type> {
  header: string;
  type: Type;
  width: number;
  convert(cell: string | number): Cell;
}

const widths: Record<ColumnType, number> = {
  ...{ text: 28, identity: 19, code: 18, money: 17, integer: 11, decimal: 12, percent: 11 },
  ...{ minutes: 11, day: 12, month: 12, instant: 17 },
};

function forSheet(column: OpenColumn, language: Language, negative: boolean): Written<ExportColumn['type']> {
  const worded = inLanguage(column, language);
  const { type, header } = worded;
  const base = { header, width: Math.max(column.width ?? widths[type], header.length + 3) };
  if (type === 'code' || type === 'identity')
    return { ...base, type: 'text', convert: (cell) => formatCell(worded, cell) };
  if (type === 'decimal' || type === 'percent') return { ...base, type, convert: (cell) => hundredths(Number(cell)) };
  if (type === 'instant')
    return { ...base, type: 'wall-time', convert: (cell) => wallTimeAt(momentIn(new Date(cell), defaultTimeZone)) };
  if (type !== 'minutes') return { ...base, type, convert: (cell) => cell };
  if (!negative) return { ...base, type: 'duration', convert: (cell) => cell };
  // Excel shows a negative time as ####, and would leave one written as text out of its sums.
  const renamed = say(decimalHours, language, { header });
  return {
    header: renamed,
    width: renamed.length + 3,
    type: 'decimal',
    convert: (cell) => hundredths(Number(cell) / 60),
  };
}

function forPdf(column: OpenColumn, language: Language): Written<'text' | 'integer'> {
  const worded = inLanguage(column, language);
  return {
    header: worded.header,
    type: isNumeric(column.type) ? 'integer' : 'text',
    width: column.width ?? widths[column.type],
    convert: (cell) => formatCell(worded, cell).replace('−', '-').slice(0, 300),
  };
}

async function* rowsOf(findings: Findings, columns: Written<unknown>[], label: string): AsyncGenerator<Cell[]> {
  const converted = (row: Cell[]): Cell[] =>
    columns.map(({ convert }, at) => {
      const cell = row[at] ?? null;
      return cell === null ? null : convert(cell);
    });
  let count = 0;
  for (const row of findings.rows()) {
    yield converted(row);
    if (++count % 500 === 0) await setImmediate();
  }
  if (!findings.totals) return;
  const totals = converted(findings.totals);
  const free = totals.indexOf(null);
  if (free === -1) yield [label];
  yield totals.map((cell, at) => (at === free ? label : cell));
}

export function writeReport({ title, notes, language, format, columns }: ReportFile, findings: Findings): Readable {
  const label = totalLabel[language];
  if (format === 'pdf') {
    const placed = columns.map((column) => forPdf(column, language));
    const table = { title, notes, columns: placed, rows: rowsOf(findings, placed, label), rowCount: findings.rowCount };
    return writeTablePdf(table, language);
  }
  const typed = columns.map((column, at) => forSheet(column, language, findings.negativeMinutes[at] ?? false));
  const rows = rowsOf(findings, typed, label);
  if (format === 'csv') return writeCsv(typed, rows);
  return writeXlsx([{ name: title, titleRows: [title, ...notes], columns: typed, rows }]);
}
