/** A cell that the workbook stores as a number. */
export interface NumberCell {
  value: number;
  /** As a person reads it: `000123`, `220:00`, `25/10/1987`, `1234,5`. */
  text: string;
  /** The ISO day, when the cell is formatted as a date. */
  day: string | null;
}

/** Text is trimmed, and a blank cell is the empty string. */
export type SheetCell = string | NumberCell;

/** Cells merged across columns, counted from 0. */
export interface Span {
  row: number;
  from: number;
  to: number;
}

/** A grid of cells, whatever kind of file held it. */
export interface Sheet {
  /** Null for delimited text. */
  name: string | null;
  rows: SheetCell[][];
  spans: Span[];
  hidden: boolean;
  /** Delimited text that stops without a line break, as a cut file does. */
  endsAbruptly: boolean;
}

export function textOf(cell: SheetCell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

const untidy = /^[\s'=]|\s$|\s\s|[^\x20-\x7e\xa1-\xac\xae-\xff]/;

/** Drops what nobody sees, and the `="007"` and `'007` with which exports keep a cell from becoming a number. */
export function tidy(value: string): string {
  if (!untidy.test(value)) return value;
  return value
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?<!\p{Emoji_Presentation})\p{Cf}/gu, '')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .replace(/^="([^"]*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '');
}

/** `A` for 0, `AA` for 26. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
