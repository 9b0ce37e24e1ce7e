import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type PdfDocument, PdfError, withPdf } from '../pdf/document.ts';
import { importLimits, type Reading, type ReadOptions, unreadable } from '../reading.ts';
import { assemble } from './assemble.ts';
import { type PageParts, readPageParts } from './page-parts.ts';
import { pdfProblems } from './problems.ts';

const pagesPerBreath = 20;
/** A file that shows no sign of a payslip in this many pages is refused without reading the rest. */
const patience = 100;

/** Reads the PDF in which a payroll system prints everybody's payslips. A bad file gives a problem, never a throw. */
export async function readPayslipPdf(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  try {
    return await withPdf(bytes, (pdf) =>
      isCutShort(bytes) ? unreadable(pdfProblems.error('PDF_DAMAGED')) : readPages(pdf, options),
    );
  } catch (error) {
    if (!(error instanceof PdfError)) throw error;
    return unreadable(pdfProblems.error(error.fault === 'locked' ? 'PDF_LOCKED' : 'PDF_DAMAGED'));
  }
}

/** PDFium mends what it can of a cut file, which would lose the last workers in silence. */
function isCutShort(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = file.lastIndexOf('%%EOF');
  return end < 0 || file.includes(' obj', end);
}

async function readPages(pdf: PdfDocument, options: ReadOptions): Promise<Reading> {
  const total = pdf.pageCount;
  if (total > importLimits.pages) {
    return unreadable(pdfProblems.error('PDF_TOO_MANY_PAGES', {}, { pages: total, limit: importLimits.pages }));
  }
  const pages: PageParts[] = [];
  for (let number = 1; number <= total; number++) {
    pages.push(readPageParts(pdf.readPage(number), number));
    if (number === patience && !pages.some((page) => page.parts.some((part) => part.isPayslip))) break;
    if (number % pagesPerBreath === 0 || number === total) {
      options.onProgress?.(number, total);
      await yieldToOthers();
    }
  }
  return assemble(pages, options);
}
