import { type CellObject, type ParsingOptions, read, SSF, utils, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { formatDay } from '../../rules/calendar.ts';
import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';
import { dayOfSerial } from './cells/day.ts';
import { type Sheet, type SheetCell, tidy } from './sheet.ts';

const parsing: ParsingOptions = { dense: true, cellNF: true, cellText: false, cellHTML: false, sheetStubs: true };
const daysFrom1900To1904 = 1462;

/** XLSX and XLS. */
export function readWorkbook(bytes: Uint8Array): Sheet[] {
  return sheetsOf(parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), { type: 'buffer' }));
}

/** The HTML and XML tables that web systems save under the name `.xls`. */
export function readMarkup(content: string): Sheet[] {
  const isXmlWorkbook = /<(\w+:)?Workbook[\s>]/.test(content);
  if (!isXmlWorkbook && !/<table[\s>]/i.test(content)) {
    throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: /<html/i.test(content) ? 'HTML' : 'XML' });
  }
  if (!(isXmlWorkbook ? /<\/(\w+:)?Workbook>/ : /<\/table>/i).test(content)) throw new UnreadableFile('DAMAGED_FILE');
  if (isXmlWorkbook) return sheetsOf(parse(content.trimStart(), { type: 'string' }));
  // Left to itself the parser would read "1.234,56" the American way. A title is often a table of its own.
  const tables = sheetsOf(
    parse(`<html>${content.slice(content.search(/<table[\s>]/i))}`, { type: 'string', raw: true }),
  );
  const heading = content
    .slice(0, content.search(/<table[\s>]/i))
    .replace(/<(style|script)[\s\S]*?<\/\1>|<[^>]*>/gi, ' ');
  const page: Sheet = {
    name: '',
    rows: /\S/.test(heading) ? [[tidy(heading)]] : [],
    spans: [],
    hidden: false,
    endsAbruptly: false,
  };
  for (const table of tables) {
    for (const span of table.spans) page.spans.push({ ...span, row: span.row + page.rows.length });
    for (const row of table.rows) page.rows.push(row);
  }
  return [page];
}

function parse(data: Buffer | string, options: ParsingOptions): WorkBook {
  try {
    return read(data, { ...parsing, ...options });
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    if (/password|encrypt/i.test(cause) || holdsStream(data, 'EncryptedPackage'))
      throw new UnreadableFile('LOCKED_FILE');
    if (holdsStream(data, 'WordDocument')) throw new UnreadableFile('UNSUPPORTED_FORMAT', { format: 'DOC' });
    throw new UnreadableFile('DAMAGED_FILE');
  }
}

const holdsStream = (data: Buffer | string, name: string): boolean =>
  typeof data !== 'string' && data.includes(name, 0, 'utf16le');

function sheetsOf(workbook: WorkBook): Sheet[] {
  const dayOffset = workbook.Workbook?.WBProps?.date1904 ? daysFrom1900To1904 : 0;
  let rowCount = 0;
  return workbook.SheetNames.map((name, at) => {
    const worksheet = workbook.Sheets[name];
    if (!worksheet) throw new UnreadableFile('DAMAGED_FILE');
    const data: (CellObject[] | undefined)[] = worksheet['!data'] ?? [];
    rowCount += data.length;
    if (rowCount > importLimits.rows) throw new UnreadableFile('TOO_MANY_ROWS', { rows: importLimits.rows });
    const rows = Array.from(data, (row) => Array.from(row ?? [], (cell) => cellOf(cell, dayOffset)));
    const hidden = Boolean(workbook.Workbook?.Sheets?.[at]?.Hidden);
    return { name, rows, spans: spreadMerges(worksheet, rows), hidden, endsAbruptly: false };
  });
}

/** A value merged down belongs to each of its rows; one merged across is reported as a span. */
function spreadMerges(worksheet: WorkSheet, rows: SheetCell[][]): Sheet['spans'] {
  const merges = worksheet['!merges'] ?? [];
  for (const { s: start, e: end } of merges) {
    for (const row of rows.slice(start.r + 1, end.r + 1)) {
      while (row.length < start.c) row.push('');
      row[start.c] = rows[start.r]?.[start.c] ?? '';
    }
  }
  return merges.filter(({ s, e }) => e.c > s.c).map(({ s, e }) => ({ row: s.r, from: s.c, to: e.c }));
}

function cellOf(cell: CellObject | undefined, dayOffset: number): SheetCell {
  if (!cell) return '';
  // A formula that no spreadsheet program has calculated yet has no value, which is not the same as blank.
  if (cell.f && (cell.t === 'z' || cell.v === undefined)) return '#CALC!';
  if (cell.t === 'e') return utils.format_cell(cell) || '#N/A';
  if (cell.t === 'z' || cell.v === undefined) return '';
  if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
  if (typeof cell.v !== 'number') return tidy(String(cell.v));
  if (!Number.isFinite(cell.v)) return '#NUM!';

  const shape = shapeOf(String(cell.z ?? ''));
  const day = shape === 'date' ? dayOfSerial(cell.v + dayOffset) : null;
  if (day) return { value: cell.v, text: formatDay(day), day };
  const shown = shape === 'shown' && cell.v >= 0 ? show(String(cell.z), cell.v) : null;
  return { value: cell.v, text: shown ?? plainNumber(cell.v), day: null };
}

const plainNumber = (value: number): string =>
  Number.isInteger(value) ? String(value) : String(Number(value.toPrecision(15))).replace('.', ',');

function show(format: string, value: number): string | null {
  try {
    const shown: string = SSF.format(format, value);
    return format.includes('%') ? shown.replace('.', ',') : shown;
  } catch {
    return null;
  }
}

type Shape = 'date' | 'shown' | 'plain';
const shapes = new Map<string, Shape>();

/** Hours, percentages and zero-padded codes mean what they show, not the number behind them. */
function shapeOf(format: string): Shape {
  let shape = shapes.get(format);
  if (!shape) {
    const marks = format.replace(/General|"[^"]*"|\\.|[_*].|\[(?!h+\])[^\]]*\]/gi, '');
    if (/[dy]|mmm/i.test(marks)) shape = 'date';
    else shape = /h|%|^00+$/i.test(marks) && !/0\\?[.-]|0"/.test(format.replace(/0\.0+%/, '')) ? 'shown' : 'plain';
    shapes.set(format, shape);
  }
  return shape;
}
