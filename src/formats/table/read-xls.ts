import { type CellObject, type ParsingOptions, read, utils, type WorkBook } from '@e965/xlsx';
import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';
import { spreadMerges } from './merges.ts';
import { numberCells } from './number-cell.ts';
import { type Sheet, type SheetCell, tidy } from './sheet.ts';

const parsing: ParsingOptions = { dense: true, cellNF: true, cellText: false, cellHTML: false };

/** The binary workbook of Excel 97 and earlier. A locked XLSX is wrapped in the same container. */
export function readXls(bytes: Uint8Array): Sheet[] {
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
  const formats = new Map<CellObject['z'], (value: number) => SheetCell>();
  const cellOf = (cell: CellObject | undefined): SheetCell => {
    if (cell?.t === 'e') return utils.format_cell(cell) || '#N/A';
    if (cell?.v === undefined || cell.t === 'z') return '';
    if (cell.v instanceof Date) return cell.v.toISOString().slice(0, 10);
    if (typeof cell.v !== 'number') return tidy(String(cell.v));
    const numberCell =
      formats.get(cell.z) ?? numberCells(String(cell.z ?? ''), Boolean(workbook.Workbook?.WBProps?.date1904));
    formats.set(cell.z, numberCell);
    return numberCell(cell.v);
  };

  let rowCount = 0;
  return workbook.SheetNames.map((name, at) => {
    const worksheet = workbook.Sheets[name];
    if (!worksheet) throw new UnreadableFile('DAMAGED_FILE');
    const data: (CellObject[] | undefined)[] = worksheet['!data'] ?? [];
    rowCount += data.length;
    if (rowCount > importLimits.rows) throw new UnreadableFile('TOO_MANY_ROWS', { rows: importLimits.rows });
    const rows = Array.from(data, (row) => Array.from(row ?? [], cellOf));
    const merges = (worksheet['!merges'] ?? []).map(({ s, e }) => ({ top: s.r, left: s.c, bottom: e.r, right: e.c }));
    const hidden = Boolean(workbook.Workbook?.Sheets?.[at]?.Hidden);
    return { name, rows, spans: spreadMerges(rows, merges), hidden, endsAbruptly: false };
  });
}
