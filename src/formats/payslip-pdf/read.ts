import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { findTotalMismatch } from '../../rules/payslip.ts';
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
    const reading = await withPdf(bytes, (pdf) =>
      isCutShort(bytes) ? unreadable(pdfProblems.error('PDF_DAMAGED')) : readPages(pdf, options),
    );
    await proveCopies(bytes, reading, options);
    return reading;
  } catch (error) {
    if (!(error instanceof PdfError)) throw error;
    return unreadable(pdfProblems.error(error.fault === 'locked' ? 'PDF_LOCKED' : 'PDF_DAMAGED'));
  }
}

/** A payslip with no items to trust can only be delivered as its pages, so it owns them only if they can be copied. */
async function proveCopies(bytes: Uint8Array, { records }: Reading, options: ReadOptions): Promise<void> {
  const payslips = records.filter((record) => record.kind === 'payslips');
  const onlyPages = payslips.filter(
    (record) => record.ownsPages && (record.items.length === 0 || findTotalMismatch(record)),
  );
  if (onlyPages.length === 0) return;
  const { openPageSource } = await import('../pdf/copy-pages.ts');
  const source = openPageSource(bytes);
  for (const [done, record] of onlyPages.entries()) {
    record.ownsPages = await source
      .then((opened) => opened.copy(record.pages ?? []))
      .then(
        () => true,
        () => false,
      );
    options.onProgress?.(done + 1, onlyPages.length);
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
