import { UnreadableFile } from '../file-problems.ts';
import { importLimits } from '../reading.ts';
import { type Merge, spreadMerges } from './merges.ts';
import { numberCells } from './number-cell.ts';
import { type Sheet, type SheetCell, tidy } from './sheet.ts';
import { elementsOf, TagScanner } from './xml-scan.ts';

/** What the cells of a workbook refer to by position. */
export interface WorkbookLists {
  strings: string[];
  styles: ((value: number) => SheetCell)[];
}

const unstyled = numberCells('', false);
const widestSheet = 16_384;
/** Blank cells cost a file nothing, so a small one could otherwise fill the memory with them. */
const mostCells = 50 * importLimits.rows;

export function readWorksheet(xml: string, lists: WorkbookLists): Pick<Sheet, 'rows' | 'spans'> {
  const rows: SheetCell[][] = [];
  const tags = new TagScanner(xml);
  let [row, column, cellCount] = [-1, -1, 0];
  let isWhole = false;

  while (tags.next()) {
    if (tags.name === 'worksheet') isWhole = tags.isClosing || tags.isEmpty;
    if (tags.isClosing) continue;
    if (tags.name === 'row') {
      row = (Number(tags.attribute('r')) || row + 2) - 1;
      column = -1;
    } else if (tags.name === 'c') {
      const place = tags.attribute('r');
      column = place ? columnOf(place) : column + 1;
      const cell = tags.isEmpty ? '' : readCell(tags, lists);
      if (cell === '') continue;
      if (row >= importLimits.rows) throw new UnreadableFile('TOO_MANY_ROWS', { rows: importLimits.rows });
      while (rows.length <= row) rows.push([]);
      const cells = rows[row];
      if (!cells || column < 0 || column >= widestSheet) throw new UnreadableFile('DAMAGED_FILE');
      cellCount += Math.max(1, column + 1 - cells.length);
      if (cellCount > mostCells)
        throw new UnreadableFile('UNPACKED_TOO_LARGE', { megabytes: importLimits.unpackedBytes / 1024 ** 2 });
      while (cells.length < column) cells.push('');
      cells[column] = cell;
    }
  }
  if (!isWhole) throw new UnreadableFile('DAMAGED_FILE');
  const merges = elementsOf(xml.slice(xml.lastIndexOf('sheetData')), 'mergeCell').map(({ ref = '' }) => mergeOf(ref));
  return { rows, spans: spreadMerges(rows, merges) };
}

function readCell(tags: TagScanner, { strings, styles }: WorkbookLists): SheetCell {
  const [type, style] = [tags.attribute('t'), tags.attribute('s')];
  let [value, hasFormula] = ['', false];
  while (tags.next() && tags.name !== 'c') {
    if (tags.isClosing) continue;
    if (tags.name === 'v') value = tags.text();
    else if (tags.name === 'is') value = tags.richText();
    else if (tags.name === 'f') hasFormula = true;
  }
  // A formula that no spreadsheet program has calculated yet has no value, which is not the same as blank.
  if (value === '') return hasFormula && type !== 'str' ? '#CALC!' : '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  if (type === 's') {
    const text = strings[Number(value)];
    if (text === undefined) throw new UnreadableFile('DAMAGED_FILE');
    return text;
  }
  const number = type === '' || type === 'n' ? Number(value) : Number.NaN;
  return Number.isNaN(number) ? tidy(value) : (styles[Number(style)] ?? unstyled)(number);
}

/** 27 for `AB12`. */
function columnOf(place: string): number {
  let column = 0;
  for (let at = 0; place.charCodeAt(at) > 64; at += 1) column = column * 26 + (place.charCodeAt(at) & 31);
  return column - 1;
}

function mergeOf(range: string): Merge {
  const [from = '', to = from] = range.split(':');
  const rowOf = (place: string): number => Number(place.replace(/\D/g, '')) - 1;
  return { top: rowOf(from), left: columnOf(from), bottom: rowOf(to), right: columnOf(to) };
}
