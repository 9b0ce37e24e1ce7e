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
import type { ContractText } from './contract-text.ts';

export function drawContract({ title, parties, figures, clauses, schedule }: ContractText): Promise<Buffer> {
  const pdf = startPdf(title, 'pt-BR');
  const width = pdf.page.width - 2 * margin;
  let y = margin;

  function makeRoom(height: number): void {
    if (y + height <= pdf.page.height - margin) return;
    pdf.addPage();
    y = margin;
  }
  function paragraph(words: string, style: Omit<TextStyle, 'width'>, after: number): void {
    // A heading is not left alone at the foot of a page.
    makeRoom(heightOf(pdf, words, { ...style, width }) + (style.bold ? 80 : 0));
    y += write(pdf, words, margin, y, { ...style, width }) + after;
  }

  paragraph(title, { size: 17, bold: true }, 10);
  for (const party of parties) paragraph(party, { size: 11 }, 4);
  y += 8;
  for (const [label, value] of figures) {
    rule(pdf, y);
    write(pdf, label, margin, y + 6, { width: 180, size: 11, color: ink.muted });
    y += write(pdf, value, margin + 190, y + 6, { width: width - 190, size: 11, bold: true }) + 10;
  }
  rule(pdf, y);
  y += 16;
  for (const [at, [heading, body]] of clauses.entries()) {
    paragraph(`${at + 1}. ${heading}`, { size: 12, bold: true }, 3);
    paragraph(body, { size: 12 }, 10);
  }
  paragraph('Cronograma', { size: 12, bold: true }, 6);
  for (const [at, cells] of schedule.entries()) {
    makeRoom(18);
    const cell = width / cells.length;
    for (const [column, value] of cells.entries())
      write(pdf, value, margin + column * cell, y + 4, { width: cell, size: 10, bold: at === 0, align: 'right' });
    y += 18;
    rule(pdf, y);
  }
  return finishPdf(pdf);
}
