import { PDF } from '@libpdf/core';
import { PdfError, withPdf } from '../pdf/document.ts';
import { sealLimits } from './limits.ts';

export type Obstacle = 'not-pdf' | 'truncated' | 'locked' | 'restricted' | 'damaged' | 'xfa' | 'portfolio' | 'too-long';

export interface Examined {
  pages: number;
  alreadySigned: boolean;
}

/** A signature's range is never compressed or encrypted, since it has to say where in the file it is. */
const signedRange = /\/ByteRange\s*\[\s*0\s+[1-9]\d*\s+\d+\s+\d+\s*\]/;

/** As PDFium counts them, which shares no code with the library that seals. */
export const countPages = (bytes: Uint8Array): Promise<number> => withPdf(bytes, ({ pageCount }) => pageCount);

async function examineOpened(bytes: Uint8Array, alreadySigned: boolean): Promise<Examined | Obstacle> {
  const pages = await countPages(bytes);
  if (pages === 0) return 'damaged';
  if (pages > sealLimits.pages) return 'too-long';

  const pdf = await PDF.load(bytes);
  const catalog = pdf.getCatalog();
  if (catalog.getDict('AcroForm', (ref) => pdf.getObject(ref))?.has('XFA')) return 'xfa';
  if (catalog.has('Collection')) return 'portfolio';
  // One that is already signed is never rewritten, so it only has to open.
  if (alreadySigned) return { pages, alreadySigned };
  if (pdf.isEncrypted) return 'restricted';
  // Readers mend a broken file each in their own way, and people must sign what everyone will see.
  if (pdf.recoveredViaBruteForce || pdf.getPageCount() !== pages) return 'damaged';
  return { pages, alreadySigned };
}

/** What a file is, or what keeps it from being sealed. */
export async function examinePdf(bytes: Uint8Array): Promise<Examined | Obstacle> {
  const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  if (!raw.slice(0, 1024).includes('%PDF-')) return 'not-pdf';
  const lastEnd = raw.lastIndexOf('%%EOF');
  if (lastEnd < 0 || /\d\s+obj\b/.test(raw.slice(lastEnd))) return 'truncated';
  try {
    return await examineOpened(bytes, signedRange.test(raw));
  } catch (error) {
    return error instanceof PdfError ? error.fault : 'damaged';
  }
}
