import { PDFArray, PDFDict, PDFName, PDFNumber, type PDFPageLeaf, PDFRawStream } from '@cantoo/pdf-lib';
import { dictAt } from './drawing-copier.ts';
import { type Rectangle, transform } from './page-objects.ts';

export interface Appearance {
  drawing: PDFRawStream;
  /** The matrix that puts the drawing where the annotation stands. */
  placement: number[];
}

const key = PDFName.of;
const unseenFlags = 1 | 2 | 32;
const neverDrawn = new Set([key('Link'), key('Popup')]);

/** What the annotations of a page show on screen: filled-in fields, stamps, signatures. */
export function visibleAppearances(page: PDFPageLeaf): Appearance[] {
  const annotations = page.lookup(key('Annots'));
  if (!(annotations instanceof PDFArray)) return [];
  return annotations.asArray().flatMap((entry) => {
    const annotation = page.context.lookup(entry);
    return annotation instanceof PDFDict && isVisible(annotation) ? appearanceOf(annotation) : [];
  });
}

function isVisible(annotation: PDFDict): boolean {
  const [flags, subtype] = [annotation.lookup(key('F')), annotation.lookup(key('Subtype'))];
  if (flags instanceof PDFNumber && flags.asNumber() & unseenFlags) return false;
  return !(subtype instanceof PDFName && neverDrawn.has(subtype));
}

function appearanceOf(annotation: PDFDict): Appearance[] {
  const normal = dictAt(annotation, 'AP')?.lookup(key('N'));
  const state = annotation.lookup(key('AS'));
  const drawing = normal instanceof PDFDict && state instanceof PDFName ? normal.lookup(state) : normal;
  if (!(drawing instanceof PDFRawStream)) return [];

  const [left, bottom, right, top] = transform(numbersAt(annotation, 'Rect') as Rectangle, []);
  const [x0, y0, x1, y1] = transform(numbersAt(drawing.dict, 'BBox') as Rectangle, numbersAt(drawing.dict, 'Matrix'));
  const [wide, tall] = [(right - left) / (x1 - x0), (top - bottom) / (y1 - y0)];
  if (!(wide > 0 && tall > 0 && Number.isFinite(wide * tall))) return [];
  return [{ drawing, placement: [wide, 0, 0, tall, left - x0 * wide, bottom - y0 * tall] }];
}

function numbersAt(dict: PDFDict, name: string): number[] {
  const array = dict.lookup(key(name));
  if (!(array instanceof PDFArray)) return [];
  return array.asArray().map((_entry, index) => array.lookup(index, PDFNumber).asNumber());
}
