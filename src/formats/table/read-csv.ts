import { CsvError, parse } from 'csv-parse/sync';
import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';
import type { MeaningOf } from './find-header.ts';
import { type Sheet, tidy } from './sheet.ts';

const separators = [';', '\t', ',', '|'];

export function readCsv(content: string, meaningOf: MeaningOf): Sheet {
  refuseTooManyLines(content);
  const declared = /^"?sep=(.)"?[;,\t]*(\r\n|\r|\n)/i.exec(content);
  const body = content.slice(declared?.[0].length ?? 0);
  const separator = declared?.[1] ?? findSeparator(body, meaningOf);
  let rows = split(body, separator);
  // Opened with the wrong separator and saved again, each whole line ends up quoted in its first cell.
  if (
    rows.every((row) => row.slice(1).every((cell) => cell === '')) &&
    rows.some(([cell]) => cell?.includes(separator))
  ) {
    rows = split(rows.map(([cell]) => cell).join('\n'), separator);
  }
  for (const row of rows) for (let at = 0; at < row.length; at += 1) row[at] = tidy(row[at] ?? '');
  return { name: null, rows, spans: [], hidden: false, endsAbruptly: !/[\r\n]/.test(body.slice(-1)) };
}

function refuseTooManyLines(content: string): void {
  const lineBreak = content.includes('\n') ? '\n' : '\r';
  let lines = 0;
  for (let at = content.indexOf(lineBreak); at >= 0; at = content.indexOf(lineBreak, at + 1)) {
    lines += 1;
    if (lines > importLimits.rows) throw new UnreadableFile('TOO_MANY_ROWS', { rows: importLimits.rows });
  }
}

function split(body: string, delimiter: string): string[][] {
  if (!body.includes('"')) return body.split(/\r\r\n|\r\n|\n|\r/).map((line) => line.split(delimiter));
  const rows = splitQuoted(body, delimiter, true) ?? splitQuoted(body, delimiter, false);
  if (!rows) throw new UnreadableFile('DAMAGED_FILE');
  // Two stray quotes pair up, and swallow the rows between them into one cell.
  const width = Math.max(3, ...rows.slice(0, 100).map((row) => row.length));
  const at = rows.findIndex((row) => row.some((cell) => cell.includes('\n') && cell.split(delimiter).length >= width));
  if (at >= 0) throw new UnreadableFile('UNCLOSED_QUOTE', {}, { row: at + 1 });
  return rows;
}

/** The parser forgives either spaces or text after a closing quote, but not both at once. */
function splitQuoted(body: string, delimiter: string, rtrim: boolean): string[][] | null {
  const record_delimiter = ['\r\r\n', '\r\n', '\n', '\r'];
  try {
    return parse(body, {
      delimiter,
      record_delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      rtrim,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (error.code !== 'CSV_QUOTE_NOT_CLOSED') return null;
    throw new UnreadableFile('UNCLOSED_QUOTE', {}, { row: Number(error.records) + 1 });
  }
}

/** Decimal commas make a comma look regular too, so the separator that yields known headers comes first. */
function findSeparator(body: string, meaningOf: MeaningOf): string {
  const lines = body.slice(0, 64 * 1024).split(/[\r\n]+/, 60);
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, ''));
  const ranked = separators.map((separator) => {
    const headers = lines.map((line) => new Set(line.split(separator, 300).map(meaningOf).filter(Boolean)).size);
    const widths = unquoted.map((line) => line.split(separator).length).filter((width) => width > 1);
    const regular = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    return { separator, headers: Math.max(1, ...headers), regular };
  });
  return ranked.sort((one, other) => other.headers - one.headers || other.regular - one.regular)[0]?.separator ?? ';';
}
