import type { Pdf } from '../../../../platform/server/pdf/drawing.ts';
import type { Alignment, BodyBlock, BodyInline } from '../../body.ts';
import { breakLines, type Line, type Span, type Style } from './lines.ts';
import type { Order } from './order.ts';

/** One line of the document, before it has a page. */
export interface Row {
  line: Line;
  size: number;
  align: Alignment;
  indent: number;
  /** The space above it, which the top of a page drops. */
  lead: number;
  height: number;
  /** The bullets or numbers of the items that it opens, and where each item's text starts. */
  markers: { text: string; indent: number }[];
  /** Where the bar of each quotation that it is in stands. */
  bars: number[];
  keepsNext: boolean;
}
export type Flow = (Row | 'page-break')[];

export interface Setting extends Pick<Order, 'values' | 'missing'> {
  pdf: Pdf;
  width: number;
}
type Place = Pick<Row, 'indent' | 'bars' | 'lead'>;

export const bodySize = 10.5;
const headings = { 2: { size: 14, lead: 18 }, 3: { size: 11.5, lead: 14 } };

function spanOf(part: BodyInline, base: Style, { values, missing }: Setting): Span {
  if (part.type === 'hardBreak') return { text: '\n', style: base };
  const style = { ...base };
  for (const mark of part.marks ?? []) {
    if (mark.type === 'link') Object.assign(style, { href: mark.attrs.href, underline: true });
    else style[mark.type] = true;
  }
  if (part.type === 'text') return { text: part.text, style };
  const { field } = part.attrs;
  return { text: values[field] ?? '', style: { ...style, highlight: missing.includes(field) } };
}

function textRows(block: Extract<BodyBlock, { type: 'paragraph' | 'heading' }>, place: Place, setting: Setting): Row[] {
  const heading = block.type === 'heading' ? headings[block.attrs.level] : undefined;
  const size = heading?.size ?? bodySize;
  const spans = (block.content ?? []).map((part) => spanOf(part, { size, bold: Boolean(heading) }, setting));
  const lines = breakLines(setting.pdf, spans, setting.width - place.indent);
  return lines.map((line, at) => ({
    ...{ ...place, line, size, align: block.attrs?.align ?? 'left', height: 1.5 * size, markers: [] },
    lead: at === 0 ? (heading?.lead ?? place.lead) : 0,
    // No heading ends a page, and no paragraph leaves one line alone on either side of a break.
    keepsNext: Boolean(heading) || (lines.length > 1 && (at === 0 || at === lines.length - 2)),
  }));
}

export function flowOf(
  blocks: readonly BodyBlock[],
  setting: Setting,
  place: Place = { indent: 0, bars: [], lead: 8 },
): Flow {
  return blocks.flatMap((block): Flow => {
    if (block.type === 'pageBreak') return ['page-break'];
    if (block.type === 'paragraph' || block.type === 'heading') return textRows(block, place, setting);
    if (block.type === 'blockquote')
      return flowOf(block.content, setting, {
        ...place,
        indent: place.indent + 14,
        bars: [...place.bars, place.indent],
      });

    const indent = place.indent + 26;
    return block.content.flatMap((item, at) => {
      const flow = flowOf(item.content, setting, { ...place, indent, lead: 5 });
      const text = block.type === 'bulletList' ? '•' : `${(block.attrs?.start ?? 1) + at}.`;
      flow.find((row) => row !== 'page-break')?.markers.push({ text, indent });
      return flow;
    });
  });
}

const isBlank = ({ line, markers }: Row): boolean =>
  markers.length === 0 && line.words.every(({ pieces }) => pieces.length === 0);

/** Each page's rows, with their distance from the top of the text. No page is left blank. */
export function paginate(flow: Flow, pageHeight: number): (Row & { top: number })[][] {
  let page: (Row & { top: number })[] = [];
  const pages = [page];
  let used = 0;
  for (const [at, row] of flow.entries()) {
    let needed = 0;
    for (const next of flow.slice(at, at + 5)) {
      if (next === 'page-break') break;
      needed += next.lead + next.height;
      if (!next.keepsNext) break;
    }
    if (row === 'page-break' || used + needed > pageHeight) {
      page = [];
      pages.push(page);
      used = 0;
    }
    if (row === 'page-break') continue;
    const top = used === 0 ? 0 : used + row.lead;
    page.push({ ...row, top });
    used = top + row.height;
  }
  const filled = pages.filter((rows) => !rows.every(isBlank));
  return filled.length > 0 ? filled : [[]];
}
