import {
  ParseSpeeds,
  PDFArray,
  PDFDict,
  PDFDocument,
  PDFName,
  type PDFObject,
  type PDFPageLeaf,
  type PDFRef,
} from '@cantoo/pdf-lib';
import { visibleAppearances } from './appearances.ts';
import { withPdf } from './document.ts';
import { DrawingCopier, decodeContent, dictAt } from './drawing-copier.ts';

export interface PageSource {
  /** A new PDF of these pages, counted from 1. Throws when it cannot be sure of holding nothing else. */
  copy(pages: number[]): Promise<Uint8Array>;
}

const key = PDFName.of;

/**
 * Parses a PDF once, to copy pages from it many times. The usual page copy takes a page's resource dictionary
 * whole, and report writers share one among all pages, so it would carry everybody's payslip unseen.
 */
export async function openPageSource(bytes: Uint8Array): Promise<PageSource> {
  // Two parsers can disagree about a revised or damaged file. Starting from PDFium's own rewriting makes the
  // page that is copied the page that was read.
  const { rewritten, pageCount } = await withPdf(bytes, (pdf) => ({
    rewritten: pdf.rewrite(),
    pageCount: pdf.pageCount,
  }));
  const source = await PDFDocument.load(rewritten, { updateMetadata: false, parseSpeed: ParseSpeeds.Fast });
  const leaves = source.getPages().map((page) => page.node);
  if (leaves.length !== pageCount) throw new Error('The pages of the PDF cannot be counted with certainty');

  return {
    async copy(pages: number[]): Promise<Uint8Array> {
      if (pages.length === 0) throw new RangeError('No pages to copy');
      const target = await PDFDocument.create({ updateMetadata: false });
      const copied = new Map<PDFObject, PDFRef>();
      for (const number of pages) {
        const leaf = leaves[number - 1];
        if (!leaf) throw new RangeError(`The PDF has no page ${number}`);
        rebuildPage(leaf, target, copied);
      }
      return target.save();
    },
  };
}

function rebuildPage(source: PDFPageLeaf, target: PDFDocument, copied: Map<PDFObject, PDFRef>): void {
  const inherited = source.context.lookup(source.getInheritableAttribute(key('Resources')));
  const resources = inherited instanceof PDFDict ? inherited : undefined;
  const copier = new DrawingCopier(source.context, target.context, copied, resources);
  const page = target.addPage([612, 792]).node;
  for (const name of ['MediaBox', 'CropBox', 'Rotate', 'UserUnit', 'Group']) {
    const value = source.getInheritableAttribute(key(name));
    if (value) page.set(key(name), copier.copy(value, resources));
  }

  const content = contentOf(source);
  const kept = copier.resourcesFor(content, resources);
  const stamps = visibleAppearances(source).map(({ drawing, placement }) => {
    const forms = dictAt(kept, 'XObject') ?? target.context.obj({});
    const name = forms.uniqueKey('Annotation');
    forms.set(name, copier.copyDrawing(drawing, resources));
    kept.set(key('XObject'), forms);
    return `q ${placement.map((value) => value.toFixed(5)).join(' ')} cm ${name.asString()} Do Q\n`;
  });
  const drawn = Buffer.concat([Buffer.from('q\n'), content, Buffer.from(`Q\n${stamps.join('')}`)]);
  page.set(key('Resources'), kept);
  page.set(key('Contents'), target.context.register(target.context.flateStream(drawn)));
}

/** A page's streams are one text: an operator may have its operands in the stream before. */
function contentOf(page: PDFPageLeaf): Uint8Array {
  const contents = page.lookup(key('Contents'));
  if (contents === undefined) return new Uint8Array();
  const streams = contents instanceof PDFArray ? contents.asArray() : [contents];
  return Buffer.concat(streams.flatMap((stream) => [decodeContent(page.context.lookup(stream)), Buffer.from('\n')]));
}
