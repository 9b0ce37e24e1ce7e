import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { Language } from '../../../rules/language.ts';
import { drawLine, type Lettering, needsAnyScript, widthOfLine, wrapLines } from './any-script.ts';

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

const letteringOf = ({ size = 9, bold = false }: TextStyle): Lettering => ({ size, bold });
/** DejaVu's own, as shares of its size. */
const [ascent, lineHeight] = [0.928, 1.164];
const indents = { left: 0, center: 0.5, right: 1 };

function writeAnyScript(pdf: Pdf, text: string, x: number, y: number, style: TextStyle): number {
  const lettering = letteringOf(style);
  const lines = wrapLines(pdf, text, style.width, lettering);
  pdf.fillColor(style.color ?? ink.text);
  for (const [at, line] of lines.entries()) {
    const left = x + (style.width - widthOfLine(pdf, line, lettering)) * indents[style.align ?? 'left'];
    drawLine(pdf, line, left, y + (at * lineHeight + ascent) * lettering.size, lettering);
  }
  return lines.length * lineHeight * lettering.size;
}

export function heightOf(pdf: Pdf, text: string, style: TextStyle): number {
  const lettering = letteringOf(style);
  if (needsAnyScript(text)) return wrapLines(pdf, text, style.width, lettering).length * lineHeight * lettering.size;
  return styled(pdf, text, style).heightOfString(text || ' ', { width: style.width });
}

/** Writes wrapped text in any script, and gives the height that it took. */
export function write(pdf: Pdf, text: string, x: number, y: number, style: TextStyle): number {
  if (needsAnyScript(text)) return writeAnyScript(pdf, text, x, y, style);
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
