import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Language } from '../../../rules/language.ts';

export type Pdf = PDFKit.PDFDocument;

export const ink = { text: '#1b2330', muted: '#566070', rule: '#ccd3dc', band: '#f1f4f7' };
export const margin = 40;

export function startPdf(title: string, language: Language, layout: 'portrait' | 'landscape' = 'portrait'): Pdf {
  return new PDFDocument({
    size: 'A4',
    layout,
    margin: 0,
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'Crachá' },
  });
}

export function finishPdf(pdf: Pdf): Promise<Buffer> {
  pdf.end();
  return buffer(pdf);
}

const locate = createRequire(import.meta.url).resolve;
const beyondHelvetica = /[^\n -~\u00a0-\u00ff‘’“”–—•…€]/;

/** Helvetica costs nothing to embed but garbles letters such as Ł and ễ; a text that has one gets a wider font. */
function fontFor(text: string, bold: boolean): string {
  if (beyondHelvetica.test(text)) return locate(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${bold ? '-Bold' : ''}.ttf`);
  return bold ? 'Helvetica-Bold' : 'Helvetica';
}

export interface TextStyle {
  width: number;
  size?: number;
  bold?: boolean;
  color?: string;
  align?: 'left' | 'center' | 'right';
}

function styled(pdf: Pdf, text: string, { size = 9, bold = false, color = ink.text }: TextStyle): Pdf {
  return pdf.font(fontFor(text, bold)).fontSize(size).fillColor(color);
}

export function heightOf(pdf: Pdf, text: string, style: TextStyle): number {
  return styled(pdf, text, style).heightOfString(text || ' ', { width: style.width });
}

/** Writes wrapped text, and gives the height that it took. */
export function write(pdf: Pdf, text: string, x: number, y: number, style: TextStyle): number {
  styled(pdf, text, style).text(text || ' ', x, y, { width: style.width, align: style.align ?? 'left' });
  return pdf.y - y;
}

export function rule(pdf: Pdf, y: number): void {
  pdf
    .moveTo(margin, y)
    .lineTo(pdf.page.width - margin, y)
    .lineWidth(0.5)
    .strokeColor(ink.rule)
    .stroke();
}
