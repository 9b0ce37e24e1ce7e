import {
  finishPdf,
  heightOf,
  ink,
  margin,
  rule,
  startPdf,
  type TextStyle,
  write,
} from '../../../platform/server/pdf/drawing.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { type Language, say } from '../../../rules/language.ts';
import { formatAmount } from '../../../rules/money.ts';
import { pageNumber, rowCount } from '../locales/server.ts';
import type { Cell, Table } from './dataset.ts';

const gap = 6;
const size = 7;

export type TableHead = Omit<Table, 'rows'>;

export interface TableDrawing {
  /** Gives the bytes of the pages that these rows completed. */
  add(rows: Cell[][]): Uint8Array | null;
  /** Gives the rest of the file. */
  finish(): Promise<Uint8Array>;
}

interface Placed {
  at: number;
  x: number;
  style: TextStyle;
}

function place(table: TableHead, width: number): Placed[] {
  const shown = table.columns.map((column, at) => ({ column, at })).filter(({ column }) => !column.inPdf);
  const unit = (width - gap * (shown.length - 1)) / shown.reduce((total, { column }) => total + column.width, 0);
  let x = margin;
  return shown.map(({ column, at }) => {
    const align = column.type === 'money' || column.type === 'integer' ? 'right' : 'left';
    const placed: Placed = { at, x, style: { width: column.width * unit, size, align } };
    x += placed.style.width + gap;
    return placed;
  });
}

function inWords(cell: Cell | undefined, type: Table['columns'][number]['type']): string {
  if (cell === null || cell === undefined) return '';
  if (type === 'money') return formatAmount(Number(cell));
  return type === 'day' ? formatDay(String(cell)) : String(cell);
}

export function drawTable(table: TableHead, language: Language): TableDrawing {
  const pdf = startPdf(table.title, language, 'landscape');
  const width = pdf.page.width - 2 * margin;
  const bottom = pdf.page.height - margin;
  const columns = place(table, width);
  const note: TextStyle = { width, size, color: ink.muted };
  let page = 0;
  let y = 0;
  let drawn = 0;

  function startPage(): void {
    if (++page > 1) pdf.addPage();
    write(pdf, say(pageNumber, language, { page }), margin, bottom + 12, { ...note, align: 'right' });
    y = margin + write(pdf, table.title, margin, margin, { width, size: 14, bold: true }) + 2;
    for (const line of table.notes) y += write(pdf, line, margin, y, { ...note, size: 8.5 }) + 1;
    y += 10;
    y +=
      Math.max(
        ...columns.map(({ at, x, style }) =>
          write(pdf, table.columns[at]?.header ?? '', x, y, { ...style, bold: true }),
        ),
      ) + 3;
    rule(pdf, y);
  }

  function drawRow(row: Cell[]): void {
    const texts = table.columns.map((column, at) => inWords(row[at], column.type));
    const below = table.columns
      .flatMap((column, at) =>
        column.inPdf === 'below' && texts[at] ? `${column.header}: ${texts[at]?.replace(/\s+/g, ' ')}` : [],
      )
      .join('\n');
    const cellsHeight = Math.max(...columns.map(({ at, style }) => heightOf(pdf, texts[at] ?? '', style)));
    const height = cellsHeight + (below ? heightOf(pdf, below, note) + 2 : 0) + 6;
    if (y + height > bottom) startPage();
    for (const { at, x, style } of columns) write(pdf, texts[at] ?? '', x, y + 4, style);
    if (below) write(pdf, below, margin, y + cellsHeight + 6, note);
    y += height;
    rule(pdf, y);
    drawn += 1;
  }

  startPage();
  return {
    add(rows) {
      for (const row of rows) drawRow(row);
      const written: Buffer[] = [];
      for (let bytes = pdf.read(); bytes; bytes = pdf.read()) written.push(Buffer.from(bytes));
      return written.length > 0 ? Buffer.concat(written) : null;
    },
    finish() {
      write(pdf, say(rowCount, language, { rows: table.rowCount ?? drawn }), margin, bottom + 12, note);
      return finishPdf(pdf);
    },
  };
}
