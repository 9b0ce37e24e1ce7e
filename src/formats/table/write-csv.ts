import { Readable } from 'node:stream';
import { formatDay, isDay, isPeriod } from '../../rules/calendar.ts';
import { formatAmount } from '../../rules/money.ts';
import { formatMinutes } from '../../rules/time/wall-clock.ts';
import type { Cell, ExportColumn, ExportSheet, Measured } from './write-xlsx.ts';

const chunkLength = 64 * 1024;

/** CSV as Excel opens it in Brazil: a byte-order mark, semicolons and decimal commas. */
export function writeCsv(columns: ExportColumn[], rows: ExportSheet['rows']): Readable {
  return Readable.from(lines(columns, rows), { objectMode: false });
}

async function* lines(columns: ExportColumn[], rows: ExportSheet['rows']): AsyncGenerator<string> {
  let chunk = `\ufeff${columns.map((column) => textField(column.header)).join(';')}\r\n`;
  for await (const cells of rows) {
    chunk += `${columns.map(({ type }, at) => field(cells[at] ?? null, type)).join(';')}\r\n`;
    if (chunk.length < chunkLength) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

function field(cell: Cell | Measured, type: ExportColumn['type']): string {
  if (cell === null) return '';
  if (typeof cell === 'object') return field(cell.value, cell.type);
  if (typeof cell === 'string') return textField(dateField(cell, type));
  if (type === 'duration') return formatMinutes(cell).padStart(5, '0');
  if (type === 'percent') return `${field(cell, 'decimal')}%`;
  return type === 'money' || type === 'decimal' ? formatAmount(cell).replaceAll('.', '') : String(cell);
}

/** Anything that is not its column's kind of date stays as it is. */
function dateField(cell: string, type: ExportColumn['type']): string {
  if (type === 'day' && isDay(cell)) return formatDay(cell);
  if (type === 'month' && isPeriod(cell)) return `${cell.slice(5)}/${cell.slice(0, 4)}`;
  if (type === 'wall-time' && isDay(cell.slice(0, 10))) return `${formatDay(cell.slice(0, 10))} ${cell.slice(11)}`;
  return cell;
}

/** An apostrophe in front keeps a spreadsheet program from running the text as a formula. */
function textField(text: string): string {
  const inert = /^\s*[=+@-]|^[\t\r]/.test(text) ? `'${text}` : text;
  return /[";,\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
