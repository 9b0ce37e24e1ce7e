import { openForFilling } from '../../../../formats/template/fill-pdf.ts';
import { finishPdf, type Pdf, startPdf } from '../../../../platform/server/pdf/drawing.ts';
import { type PageSize, type Placement, templateLimits } from '../../schemas.ts';
import { breakLines, setLine } from './lines.ts';
import type { Drawn, Order } from './order.ts';
import { markAsPreview } from './preview-mark.ts';

type Filling = Pick<Order, 'values' | 'missing' | 'preview'>;

const leading = 1.15;

/** Writes the value in the largest type that fits. Gives false, having written nothing, if none does. */
function writeInBox(
  pdf: Pdf,
  { left, top, right, bottom, align, ...placement }: Placement,
  { values, missing }: Filling,
): boolean {
  const [width, height] = [right - left, bottom - top];
  const text = values[placement.field] ?? '';
  if (!text) return true;
  const { smallestType } = templateLimits;
  for (let wanted = placement.size; wanted > smallestType - 0.5; wanted -= 0.5) {
    const size = Math.max(wanted, smallestType);
    const style = { size, color: '#000000', highlight: missing.includes(placement.field) };
    const lines = breakLines(pdf, [{ text, style }], width);
    if (size * (1 + leading * (lines.length - 1)) > height || lines.some(({ splitsWord }) => splitsWord)) continue;
    // One line sits in the middle of a box made for one line, and otherwise at its top.
    const start = lines.length === 1 && height < 3 * size ? top + (height - size) / 2 : top;
    for (const [at, line] of lines.entries())
      setLine(pdf, line, { x: left, baseline: start + size * (0.78 + leading * at), width, align });
    return true;
  }
  return false;
}

/** Writes the values on sheets of their own, which are then laid over the pages. */
export async function drawPlaced(
  original: Uint8Array,
  placements: readonly Placement[],
  filling: Filling,
): Promise<Drawn> {
  const target = await openForFilling(original);
  const pdf = startPdf('', 'pt-BR');
  const tooLong = new Set<string>();
  const sheets = [];
  for (const [at, { width, height }] of target.pages.entries()) {
    const boxes = placements.filter(({ page }) => page === at + 1);
    if (boxes.length === 0 && !filling.preview) continue;
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const box of boxes) {
      if (writeInBox(pdf, box, filling)) continue;
      if (!filling.missing.includes(box.field)) tooLong.add(box.field);
      pdf.rect(box.left, box.top, box.right - box.left, box.bottom - box.top).stroke('#c92a2a');
    }
    if (filling.preview) markAsPreview(pdf);
    // The first sheet is the A4 that every document starts with.
    sheets.push({ page: at + 1, sheet: sheets.length + 2, boxes });
  }
  const bytes = await target.fill(await finishPdf(pdf), sheets);
  return { bytes, pages: target.pages.length, tooLong: [...tooLong] };
}

/** The size of each page, and a copy with something written on them all. Null for a file that cannot be filled. */
export async function tryFilling(original: Uint8Array): Promise<{ pages: PageSize[]; trial: Uint8Array } | null> {
  try {
    const { bytes } = await drawPlaced(original, [], { values: {}, missing: [], preview: true });
    return { pages: (await openForFilling(original)).pages, trial: bytes };
  } catch {
    return null;
  }
}
