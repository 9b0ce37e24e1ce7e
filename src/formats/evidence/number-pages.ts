import { buffer } from 'node:stream/consumers';
import { deflateSync } from 'node:zlib';
import {
  concatTransformationMatrix,
  degrees,
  drawObject,
  PDFDocument,
  PDFName,
  type PDFPage,
  StandardFonts,
} from '@cantoo/pdf-lib';
import { openPageSource } from '../pdf/copy-pages.ts';
import { withPdf } from '../pdf/document.ts';
import type { PagePicture } from '../pdf/draw-page.ts';
import { mergePdfs, type PdfPart } from '../pdf/merge.ts';

export interface Printing extends PdfPart {
  /** The number that its first page is to have. */
  firstPage: number;
  /** The most bytes that a volume may have. */
  most: number;
}

/** Numbered pages that stay together. */
export interface Leaves extends PdfPart {
  pages: number;
  /** The most that they can add to a volume. */
  weight: number;
  /** A grey picture of the page stands for it, since the page itself would not fit or could not be copied. */
  reduced: boolean;
}

const a4 = { short: 595.28, long: 841.89 };
const [edge, foot] = [10, 28];
/** In pixels. The last gives under half a megabyte, whatever the page. */
const pictureSides = [1600, 1300, 1100, 900, 700];

export function bindLeaves(parts: PdfPart[]): Promise<Buffer> {
  async function* each(): AsyncGenerator<PdfPart> {
    yield* parts;
  }
  return buffer(mergePdfs(each()));
}

/** In a volume, objects get longer numbers than they have alone: up to six more digits wherever one is named. */
function weightOf(alone: Buffer): number {
  let names = 0;
  for (const mark of [' 0 R', ' 0 obj'])
    for (let at = alone.indexOf(mark); at >= 0; at = alone.indexOf(mark, at + 1)) names += 1;
  return alone.length + 6 * names;
}

/** Draws a page upright on an A4 sheet, a little smaller, so that the number at its foot covers nothing. */
async function addSheet(target: PDFDocument, page: PDFPage): Promise<PDFPage> {
  const box = page.getCropBox();
  const [left, bottom] = [Math.min(box.x, box.x + box.width), Math.min(box.y, box.y + box.height)];
  const bounds = { left, bottom, right: left + Math.abs(box.width), top: bottom + Math.abs(box.height) };
  const drawing = await target.embedPage(page, bounds);
  const turn = ((page.getRotation().angle % 360) + 360) % 360;
  const [wide, tall] = turn % 180 === 0 ? [drawing.width, drawing.height] : [drawing.height, drawing.width];
  const [width, height] = wide > tall ? [a4.long, a4.short] : [a4.short, a4.long];
  const scale = Math.min((width - 2 * edge) / wide, (height - edge - foot) / tall);
  const [x, y] = [(width - wide * scale) / 2, height - edge - tall * scale];
  const sheet = target.addPage([width, height]);
  sheet.drawPage(drawing, {
    ...{ xScale: scale, yScale: scale, rotate: degrees(-turn) },
    x: turn >= 180 ? x + wide * scale : x,
    y: turn === 90 || turn === 180 ? y + tall * scale : y,
  });
  return sheet;
}

async function numbered(bytes: Uint8Array, title: string, firstPage: number, reduced: boolean): Promise<Leaves> {
  // Pages of the same document are embedded in place, so what they share is kept once.
  const pdf = await PDFDocument.load(bytes, { updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const pages = [...pdf.getPages()];
  for (const [at, page] of pages.entries()) {
    const sheet = await addSheet(pdf, page);
    const words = `${reduced ? 'Imagem reduzida da página · ' : ''}Folha ${firstPage + at}`;
    sheet.drawText(words, { font, size: 9, x: sheet.getWidth() - 40 - font.widthOfTextAtSize(words, 9), y: 15 });
  }
  await pdf.flush();
  for (const _page of pages) pdf.removePage(0);
  const alone = await bindLeaves([{ title, bytes: await pdf.save({ useObjectStreams: false }) }]);
  return { title, bytes: alone, pages: pages.length, weight: weightOf(alone), reduced };
}

async function greyPage({ width, height, pixels }: PagePicture): Promise<Uint8Array> {
  const greys = Uint8Array.from({ length: width * height }, (_, at) => {
    const [red = 0, green = 0, blue = 0] = [pixels[3 * at], pixels[3 * at + 1], pixels[3 * at + 2]];
    return (77 * red + 150 * green + 29 * blue) >> 8;
  });
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const picture = pdf.context.stream(deflateSync(greys), {
    ...{ Type: 'XObject', Subtype: 'Image', Width: width, Height: height },
    ...{ ColorSpace: 'DeviceGray', BitsPerComponent: 8, Filter: 'FlateDecode' },
  });
  const page = pdf.addPage([width, height]);
  page.node.setXObject(PDFName.of('Picture'), pdf.context.register(picture));
  page.pushOperators(concatTransformationMatrix(width, 0, 0, height, 0, 0), drawObject('Picture'));
  return pdf.save();
}

async function reduce({ bytes, title, firstPage, most }: Printing, page: number): Promise<Leaves> {
  for (const side of pictureSides) {
    const picture = await withPdf(bytes, (pdf) => pdf.drawPage(page, side));
    if (!picture) break;
    const leaves = await numbered(await greyPage(picture), title, firstPage + page - 1, true);
    if (leaves.weight <= most) return leaves;
  }
  throw new RangeError(`Page ${page} cannot be printed`);
}

/**
 * A PDF's pages with a running number at the foot, in as few runs as fit a volume each. What its annotations show is
 * drawn in, and its signatures are gone. Throws for a PDF that cannot be opened.
 */
export async function numberPages(printing: Printing): Promise<Leaves[]> {
  const { bytes, title, firstPage, most } = printing;
  const pageCount = await withPdf(bytes, (pdf) => pdf.pageCount);
  const source = await openPageSource(bytes).catch(() => null);

  async function runsOf(pages: number[]): Promise<Leaves[]> {
    const [first] = pages;
    if (!first) throw new RangeError('No pages to print');
    const whole = await source
      ?.copy(pages)
      .then((copy) => numbered(copy, title, firstPage + first - 1, false))
      .catch(() => null);
    if (whole && whole.weight <= most) return [whole];
    if (pages.length === 1) return [await reduce(printing, first)];
    const half = Math.ceil(pages.length / 2);
    return [...(await runsOf(pages.slice(0, half))), ...(await runsOf(pages.slice(half)))];
  }
  return runsOf(Array.from({ length: pageCount }, (_, at) => at + 1));
}
