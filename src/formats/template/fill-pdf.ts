import {
  concatTransformationMatrix,
  drawObject,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFPage,
  popGraphicsState,
  pushGraphicsState,
} from '@cantoo/pdf-lib';
import type { Box } from '../pdf/page.ts';
import { frameOf, inFile, type PageFrame, type Rectangle, upright } from './page-frame.ts';

/** Lays one page of the overlay on one page of the file. Both count from 1. */
export interface Sheet {
  page: number;
  sheet: number;
  /** Where it has writing. */
  boxes: readonly Box[];
}

export interface Fillable {
  /** As they are seen. */
  pages: { width: number; height: number }[];
  fill(overlay: Uint8Array, sheets: readonly Sheet[]): Promise<Uint8Array>;
}

const cornersOf = ({ x, y, width, height }: ReturnType<PDFPage['getMediaBox']>): Rectangle => [
  x,
  y,
  x + width,
  y + height,
];

const pageFrame = (page: PDFPage): PageFrame =>
  frameOf(cornersOf(page.getMediaBox()), cornersOf(page.getCropBox()), page.getRotation().angle);

const holdsCentre = ([left, bottom, right, top]: Rectangle, [x1, y1, x2, y2]: Rectangle): boolean =>
  x1 + x2 > 2 * left && x1 + x2 < 2 * right && y1 + y2 > 2 * bottom && y1 + y2 < 2 * top;

/** Readers draw a form's own fields above the page, where they would hide what is written in their place. */
function removeFieldsUnder(page: PDFPage, boxes: readonly Box[]): void {
  const frame = pageFrame(page);
  const taken = boxes.map((box) =>
    upright([...inFile(frame, box.left, box.top), ...inFile(frame, box.right, box.bottom)]),
  );
  const annotations = page.node.Annots();
  for (let at = (annotations?.size() ?? 0) - 1; annotations && at >= 0; at -= 1) {
    const annotation = annotations.lookup(at);
    if (!(annotation instanceof PDFDict) || annotation.lookup(PDFName.of('Subtype')) !== PDFName.of('Widget')) continue;
    const rectangle = annotation.lookup(PDFName.of('Rect'));
    if (!(rectangle instanceof PDFArray) || rectangle.size() !== 4) continue;
    const field = upright(cornersOf(rectangle.asRectangle()));
    if (taken.some((box) => holdsCentre(box, field) || holdsCentre(field, box))) annotations.remove(at);
  }
}

/** Opens a PDF to be written on, once. What its pages hold stays as it is. */
export async function openForFilling(bytes: Uint8Array): Promise<Fillable> {
  const document = await PDFDocument.load(bytes, { updateMetadata: false });
  return {
    pages: document.getPages().map((page) => {
      const { width, height } = pageFrame(page);
      return { width, height };
    }),
    async fill(overlay, sheets) {
      const embedded = await document.embedPdf(
        overlay,
        sheets.map(({ sheet }) => sheet - 1),
      );
      for (const [at, { page: number, boxes }] of sheets.entries()) {
        const [page, sheet] = [document.getPage(number - 1), embedded[at]];
        if (!sheet) throw new Error('The overlay lacks a page');
        const { visible, matrix } = pageFrame(page);
        // Readers differ on a crop box that runs past the page, so it is cut to what the fields were placed on.
        page.node.set(PDFName.of('CropBox'), document.context.obj(visible));
        removeFieldsUnder(page, boxes);
        page.pushOperators(
          pushGraphicsState(),
          concatTransformationMatrix(...matrix),
          drawObject(page.node.newXObject('Filling', sheet.ref)),
          popGraphicsState(),
        );
      }
      return document.save({ updateFieldAppearances: false });
    },
  };
}
