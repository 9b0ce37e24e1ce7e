import type { Pdf } from '../../../../platform/server/pdf/drawing.ts';

const words = 'PRÉVIA · SEM VALIDADE';

/** Across the page, so that no print or picture of it passes for the document. */
export function markAsPreview(pdf: Pdf): void {
  const { width, height } = pdf.page;
  pdf
    .save()
    .translate(width / 2, height / 2)
    .rotate((-180 * Math.atan2(height, width)) / Math.PI)
    .font('Helvetica-Bold')
    .fontSize(Math.hypot(width, height) / 18)
    .fillColor('#b8410b', 0.13);
  pdf.text(words, -pdf.widthOfString(words) / 2, 0, { lineBreak: false, baseline: 'middle' }).restore();
}
