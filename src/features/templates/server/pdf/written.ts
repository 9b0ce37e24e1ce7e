import { finishPdf, heightOf, ink, type Pdf, startPdf, write } from '../../../../platform/server/pdf/drawing.ts';
import type { Body } from '../../body.ts';
import { breakLines, setLine } from './lines.ts';
import type { Drawn, Order } from './order.ts';
import { markAsPreview } from './preview-mark.ts';
import { bodySize, flowOf, paginate, type Row } from './rows.ts';

const side = 64;
const head = 40;
const foot = 72;
const logoBox: [number, number] = [120, 36];

const textWidth = (pdf: Pdf): number => pdf.page.width - 2 * side;

function rule(pdf: Pdf, y: number): void {
  pdf.rect(side, y, textWidth(pdf), 0.5).fill(ink.rule);
}

/** Gives the height at which the text starts. */
function drawHead(pdf: Pdf, { name, taxId, logo }: Order['company']): number {
  if (logo) pdf.image(logo, side, head, { fit: logoBox, valign: 'center' });
  const inset = logo ? logoBox[0] + 16 : 0;
  const style = { width: textWidth(pdf) - inset, align: logo ? 'right' : 'left' } as const;
  let y = head + 6;
  y += write(pdf, name, side + inset, y, { ...style, size: 10.5, bold: true }) + 2;
  y += write(pdf, `${taxId.length > 14 ? 'CNPJ' : 'CPF'} ${taxId}`, side + inset, y, {
    ...style,
    size: 8.5,
    color: ink.muted,
  });
  const bottom = Math.max(y, logo ? head + logoBox[1] : 0) + 8;
  rule(pdf, bottom);
  return bottom + 24;
}

function drawFoot(pdf: Pdf, title: string, number: number, pages: number): void {
  const style = { width: textWidth(pdf) - 90, size: 8, color: ink.muted };
  const y = pdf.page.height - Math.max(46, heightOf(pdf, title, style) + 12);
  rule(pdf, y - 7);
  write(pdf, title, side, y, style);
  write(pdf, `Página ${number} de ${pages}`, side, y, { ...style, width: textWidth(pdf), align: 'right' });
}

function drawRow(pdf: Pdf, row: Row, top: number): void {
  const baseline = top + 1.1 * row.size;
  for (const bar of row.bars) pdf.rect(side + bar, top, 2, row.height).fill(ink.rule);
  for (const { text, indent } of row.markers) {
    const [line] = breakLines(pdf, [{ text, style: { size: bodySize } }], Number.POSITIVE_INFINITY);
    if (line) setLine(pdf, line, { x: side, baseline, width: indent - 7, align: 'right' });
  }
  setLine(pdf, row.line, { x: side + row.indent, baseline, width: textWidth(pdf) - row.indent, align: row.align });
}

/** A4, with the company at the head of every page and its number at the foot. */
export async function drawWritten(body: Body, order: Order): Promise<Drawn> {
  const { title, company, values, missing } = order;
  const pdf = startPdf(title, 'pt-BR');
  const top = drawHead(pdf, company);
  const flow = flowOf(body.content, { pdf, width: textWidth(pdf), values, missing });
  const pages = paginate(flow, pdf.page.height - top - foot);
  for (const [at, rows] of pages.entries()) {
    if (at > 0) drawHead(pdf.addPage(), company);
    for (const row of rows) drawRow(pdf, row, top + row.top);
    drawFoot(pdf, title, at + 1, pages.length);
    if (order.preview) markAsPreview(pdf);
  }
  return { bytes: await finishPdf(pdf), pages: pages.length, tooLong: [] };
}
