import { decodePDFRawStream, PDFDocument, PDFName } from '@cantoo/pdf-lib';

/** Moves each page's drawing into a form, and lists all forms in one resource dictionary that every page shares. */
export async function shareResources(bytes) {
  const document = await PDFDocument.load(bytes);
  const { context } = document;
  const forms = context.obj({});
  const shared = context.register(context.obj({ XObject: forms }));
  for (const [at, { node }] of document.getPages().entries()) {
    const mark = Buffer.from(`/SOURCE-PAGE-${at + 1} MP\n`);
    const drawing = Buffer.concat([mark, decodePDFRawStream(node.Contents()).decode()]);
    const entries = { Type: 'XObject', Subtype: 'Form', BBox: node.MediaBox(), Resources: node.Resources() };
    forms.set(PDFName.of(`Page${at + 1}`), context.register(context.flateStream(drawing, entries)));
    node.set(PDFName.of('Resources'), shared);
    node.set(PDFName.of('Contents'), context.register(context.flateStream(`/Page${at + 1} Do`)));
  }
  return Buffer.from(await document.save());
}
