import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { columnLetters } from './sheet.ts';
import { escapeXml, packageParts, spreadsheetNamespace, styles } from './xlsx-package.ts';

export type Cell = string | number | null;

/** A number with a format of its own, whatever its column's. `decimal` takes hundredths and `duration` minutes. */
export interface Measured {
  type: 'decimal' | 'duration';
  value: number;
}

export interface ExportColumn {
  header: string;
  /**
   * `money` takes centavos, `decimal` hundredths, `percent` hundredths of a point and `duration` minutes, not below zero.
   * `day` takes `2026-12-01`, `month` `2026-12` and `wall-time` `2026-12-01T08:00`.
   */
  type: 'text' | 'money' | 'integer' | 'decimal' | 'percent' | 'duration' | 'day' | 'month' | 'wall-time';
  /** In characters. */
  width?: number;
}

export interface ExportSheet {
  name: string;
  /** Above the header: a line of text, or the cells of a row. */
  titleRows?: (string | string[])[];
  columns: ExportColumn[];
  rows: Iterable<(Cell | Measured)[]> | AsyncIterable<(Cell | Measured)[]>;
}

const chunkLength = 64 * 1024;
const longestCell = 32_767;
const serialOf1970 = 25_569;
/** A spreadsheet counts time in days. */
const perUnit = { money: 100, integer: 1, decimal: 100, percent: 10_000, duration: 24 * 60 };
const dateShapes = {
  day: /^\d{4}-\d{2}-\d{2}$/,
  month: /^\d{4}-\d{2}$/,
  'wall-time': /^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}$/,
};
const defaultWidths = {
  text: 18,
  money: 16,
  integer: 10,
  decimal: 12,
  percent: 10,
  duration: 10,
  day: 12,
  month: 10,
  'wall-time': 17,
};

/** Streams a workbook, holding only a few rows at a time. If the rows fail, so does the stream. */
export function writeXlsx(sheets: ExportSheet[]): Readable {
  const zip = new ZipFile();
  const output = new PassThrough();
  const written = sheets.length > 0 ? sheets : [{ name: '', columns: [], rows: [] }];
  for (const [path, xml] of packageParts(written.map((sheet) => sheet.name))) zip.addBuffer(Buffer.from(xml), path);
  for (const [at, sheet] of written.entries()) {
    zip.addReadStreamLazy(`xl/worksheets/sheet${at + 1}.xml`, (provide) => {
      const xml = Readable.from(sheetXml(sheet), { objectMode: false });
      xml.on('error', (error) => output.destroy(error));
      // A download that is abandoned must release the query that feeds it.
      output.on('close', () => xml.destroy());
      provide(null, xml);
    });
  }
  zip.on('error', (error: Error) => output.destroy(error));
  zip.end();
  return zip.outputStream.pipe(output);
}

async function* sheetXml({ titleRows = [], columns, rows }: ExportSheet): AsyncGenerator<string> {
  const head = [...titleRows.map((title) => [title].flat()), columns.map((column) => column.header)];
  const pane = `<pane ySplit="${head.length}" topLeftCell="A${head.length + 1}" activePane="bottomLeft" state="frozen"/>`;
  // A column's own style makes what is typed into a blank row keep its zeros too.
  const widths = columns.map(
    ({ header, type, width = Math.max(defaultWidths[type], header.length + 3) }, at) =>
      `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1" style="${styles[type]}"/>`,
  );
  let xml = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?><worksheet xmlns="${spreadsheetNamespace}">`;
  xml += `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
  xml += `${widths.length > 0 ? `<cols>${widths.join('')}</cols>` : ''}<sheetData>`;

  let number = 0;
  for (const cells of head) {
    number += 1;
    const texts = cells.map((cell, at) => textCell(columnLetters(at) + number, cell, styles.header));
    xml += `<row r="${number}">${texts.join('')}</row>`;
  }
  const letters = columns.map((_, at) => columnLetters(at));
  for await (const cells of rows) {
    number += 1;
    const values = columns.map(({ type }, at) => valueCell(`${letters[at]}${number}`, cells[at] ?? '', type));
    xml += `<row r="${number}">${values.join('')}</row>`;
    if (xml.length < chunkLength) continue;
    yield xml;
    xml = '';
  }
  yield `${xml}</sheetData></worksheet>`;
}

function valueCell(place: string, cell: string | number | Measured, type: ExportColumn['type']): string {
  if (typeof cell === 'object') return numberCell(place, cell.value / perUnit[cell.type], styles[cell.type]);
  let value = Number.NaN;
  if (type === 'day' || type === 'month' || type === 'wall-time') {
    if (dateShapes[type].test(String(cell)))
      value = Date.parse(type === 'wall-time' ? `${cell}Z` : String(cell)) / 86_400_000 + serialOf1970;
  } else if (typeof cell === 'number' && type !== 'text') value = cell / perUnit[type];
  if (!Number.isFinite(value)) return textCell(place, String(cell), styles.text);
  return numberCell(place, value, styles[type]);
}

const numberCell = (place: string, value: number, style: number): string =>
  `<c r="${place}" s="${style}"><v>${value}</v></c>`;

/** An inline string is never evaluated, whatever it starts with. */
function textCell(place: string, text: string, style: number): string {
  if (text === '') return '';
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text.slice(0, longestCell))}</t></is></c>`;
}
