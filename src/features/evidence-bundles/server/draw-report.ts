import {
  finishPdf,
  heightOf,
  ink,
  margin,
  type Pdf,
  rule,
  startPdf,
  type TextStyle,
  write,
} from '../../../platform/server/pdf/drawing.ts';
import type { Report, ReportBlock, ReportTable } from './report.ts';

type Cell = [words: string, style: TextStyle];

const padding = 4;
/** With these, a cell always fits on one page. The data files beside it have every word. */
const mostInCell = { characters: 3000, lines: 20 };

function fitted(words: string): string {
  const flowing = words.split('\n').length > mostInCell.lines ? words.replace(/\s+/g, ' ') : words;
  return flowing.length > mostInCell.characters ? `${flowing.slice(0, mostInCell.characters)}…` : flowing;
}

class Sheet {
  readonly pdf: Pdf;
  readonly width: number;
  readonly #runningHead: string;
  #pages = 1;
  y = margin;

  constructor({ title, subtitle }: Report) {
    this.pdf = startPdf(title, 'pt-BR');
    this.width = this.pdf.page.width - 2 * margin;
    this.#runningHead = [title, subtitle.split('\n')[0]].filter(Boolean).join(' · ');
  }

  /** Says whether it turned the page. */
  makeRoom(height: number): boolean {
    if (this.y + height <= this.pdf.page.height - margin) return false;
    this.pdf.addPage();
    this.#pages += 1;
    const style = { width: this.width, size: 7.5, color: ink.muted };
    this.y = margin + write(this.pdf, `${this.#runningHead} · página ${this.#pages}`, margin, margin, style) + 10;
    return true;
  }

  line(words: string, style: Omit<TextStyle, 'width'>, after: number): void {
    const whole = { ...style, width: this.width };
    this.makeRoom(heightOf(this.pdf, words, whole));
    this.y += write(this.pdf, words, margin, this.y, whole) + after;
  }

  heightOf(cells: Cell[]): number {
    return Math.max(...cells.map(([words, style]) => heightOf(this.pdf, words, style))) + padding;
  }

  row(cells: Cell[], height: number, inset: number): void {
    let x = margin + inset;
    for (const [words, style] of cells) {
      write(this.pdf, words, x, this.y + padding - 0.5, style);
      x += style.width + 2 * padding;
    }
    this.y += height;
  }
}

function drawTable(sheet: Sheet, { columns, rows }: ReportTable): void {
  const shares = columns.reduce((total, { width }) => total + width, 0);
  const cellsOf = (values: string[], bold: boolean): Cell[] =>
    columns.map(({ width }, at) => [
      fitted(values[at] ?? ''),
      { width: (sheet.width * width) / shares - 2 * padding, size: 8, bold },
    ]);
  const head = cellsOf(
    columns.map(({ header }) => header),
    true,
  );
  for (const [at, values] of rows.entries()) {
    const cells = cellsOf(values, false);
    const height = sheet.heightOf(cells) + 1;
    if (sheet.makeRoom(height + (at === 0 ? 26 : 0)) || at === 0) {
      const headHeight = sheet.heightOf(head) + 1;
      sheet.pdf.rect(margin, sheet.y, sheet.width, headHeight).fill(ink.band);
      sheet.row(head, headHeight, padding);
    }
    sheet.row(cells, height, padding);
    rule(sheet.pdf, sheet.y);
  }
  sheet.y += 8;
}

function drawBlock(sheet: Sheet, block: ReportBlock): void {
  if ('heading' in block) {
    sheet.y += 8;
    sheet.makeRoom(80);
    sheet.line(block.heading, { size: 10.5, bold: true }, 4);
  } else if ('paragraph' in block) sheet.line(fitted(block.paragraph), { size: 9 }, 6);
  else if ('columns' in block) drawTable(sheet, block);
  else {
    for (const [label, value] of block.facts) {
      const cells: Cell[] = [
        [label, { width: 104, size: 8.5, color: ink.muted }],
        [fitted(value), { width: sheet.width - 104 - 2 * padding, size: 8.5 }],
      ];
      const height = sheet.heightOf(cells);
      sheet.makeRoom(height);
      sheet.row(cells, height, 0);
    }
    sheet.y += 6;
  }
}

export function drawReport(report: Report): Promise<Buffer> {
  const sheet = new Sheet(report);
  sheet.line(report.title, { size: 15, bold: true }, 4);
  sheet.line(report.subtitle, { size: 9.5, color: ink.muted }, 6);
  rule(sheet.pdf, sheet.y);
  sheet.y += 8;
  for (const block of report.blocks) drawBlock(sheet, block);
  return finishPdf(sheet.pdf);
}
