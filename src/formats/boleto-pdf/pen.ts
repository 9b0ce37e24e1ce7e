import QRCode from 'qrcode';
import { latin1Text } from '../afd/fields.ts';
import { interleaved2of5 } from './bars.ts';

// The form is measured in millimetres, as the banks' manuals give it.

export type Pdf = PDFKit.PDFDocument;

const points = (millimetres: number): number => (millimetres * 72) / 25.4;

export interface Lettering {
  size: number;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
}

/** One line, made smaller and then cut until it fits. */
export function print(pdf: Pdf, value: string, x: number, y: number, width: number, lettering: Lettering): void {
  const room = points(width);
  let shown = latin1Text(value, 200);
  pdf.font(lettering.bold ? 'Helvetica-Bold' : 'Helvetica').fontSize(lettering.size);
  pdf.fontSize(lettering.size * Math.max(0.7, Math.min(1, (room - 0.1) / pdf.widthOfString(shown))));
  while (pdf.widthOfString(shown) > room) shown = shown.slice(0, -1);
  const indent = (room - pdf.widthOfString(shown)) * { left: 0, center: 0.5, right: 1 }[lettering.align ?? 'left'];
  pdf.text(shown, points(x) + indent, points(y), { lineBreak: false });
}

export function line(pdf: Pdf, from: [number, number], to: [number, number], weight = 0.5): void {
  pdf.moveTo(points(from[0]), points(from[1])).lineTo(points(to[0]), points(to[1])).lineWidth(weight).stroke();
}

export function frame(pdf: Pdf, x: number, y: number, width: number, height: number): void {
  pdf.rect(points(x), points(y), points(width), points(height)).lineWidth(0.5).stroke();
}

/** 103 by 13 mm, the size that bank scanners expect. */
export function drawBarcode(pdf: Pdf, barcode: string, x: number, y: number): void {
  const widths = interleaved2of5(barcode);
  const unit = points(103) / widths.reduce((total, width) => total + width, 0);
  let left = points(x);
  for (const [at, width] of widths.entries()) {
    if (at % 2 === 0) pdf.rect(left, points(y), width * unit, points(13));
    left += width * unit;
  }
  pdf.fill();
}

export function drawQr(pdf: Pdf, content: string, x: number, y: number, side: number): void {
  const { size, data } = QRCode.create(content, { errorCorrectionLevel: 'M' }).modules;
  const unit = points(side) / size;
  for (const [at, isDark] of data.entries()) {
    if (isDark) pdf.rect(points(x) + (at % size) * unit, points(y) + Math.floor(at / size) * unit, unit, unit);
  }
  pdf.fill();
}
