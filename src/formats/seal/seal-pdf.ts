import { PDF, PdfArray, type PdfDict, PdfNumber, type PdfObject, type PdfRef, type Signer } from '@libpdf/core';
import { attachmentNames } from './manifest.ts';

export interface SealParts {
  original: Uint8Array;
  /** The original's pages stay out: only the attachment holds it. */
  separate: boolean;
  evidencePages: Uint8Array;
  envelope: string;
  at: Date;
}

const inheritable = ['Resources', 'MediaBox', 'CropBox', 'Rotate'];
const deepestTree = 64;

function inheritedBy(pdf: PDF, page: PdfDict, key: string): PdfObject | undefined {
  const resolve = (ref: PdfRef): PdfObject | null => pdf.getObject(ref);
  let node: PdfDict | undefined = page;
  for (let depth = 0; node && depth < deepestTree; depth += 1) {
    if (node.has(key)) return node.get(key);
    node = node.getDict('Parent', resolve);
  }
  return undefined;
}

async function appendPages(pdf: PDF, added: Uint8Array): Promise<void> {
  // Adding a page flattens the page tree, and what its branches passed down would be lost.
  for (const { dict } of pdf.getPages()) {
    for (const key of inheritable) {
      const value = inheritedBy(pdf, dict, key);
      if (value) dict.set(key, value);
    }
  }
  const root = pdf.getCatalog().getDict('Pages', (ref) => pdf.getObject(ref));
  for (const key of inheritable) root?.delete(key);
  if (root) root.set('Kids', new PdfArray(pdf.getPages().map(({ ref }) => ref)));
  root?.set('Count', PdfNumber.of(pdf.getPageCount()));

  const source = await PDF.load(added);
  await pdf.copyPagesFrom(source, [...source.getPages().keys()]);
}

/** Adds the evidence pages and the two attachments, and seals the result once, as PAdES B-B. */
export async function sealPdf(parts: SealParts, signer: Signer): Promise<Uint8Array> {
  const { original, separate, evidencePages, envelope, at } = parts;
  const pdf = await PDF.load(separate ? evidencePages : original);
  if (!separate) await appendPages(pdf, evidencePages);

  // The verifier finds them by their bytes: uncompressed, and in this order.
  // They go without a media type, which the library would escape twice.
  const dated = { createdAt: at, modifiedAt: at, overwrite: true, mimeType: '' };
  pdf.addAttachment(attachmentNames.original, original, { ...dated, description: 'Documento original' });
  pdf.addAttachment(attachmentNames.evidence, Buffer.from(envelope), { ...dated, description: 'Eventos assinados' });
  pdf.upgradeVersion('1.7');
  const unsealed = await PDF.load(await pdf.save({ compressStreams: false }));

  const certificates = [signer.certificate, ...(signer.certificateChain ?? [])];
  const { bytes } = await unsealed.sign({
    signer,
    subFilter: 'ETSI.CAdES.detached',
    fieldName: 'SeloCracha',
    reason: 'Selo de integridade das assinaturas eletrônicas',
    signingTime: at,
    estimatedSize: certificates.reduce((sum, { length }) => sum + length, 4096),
  });
  return bytes;
}
