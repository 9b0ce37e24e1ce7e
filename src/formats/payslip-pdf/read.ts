import { findTotalMismatch } from '../../rules/payslip.ts';
import { type PdfDocument, PdfError, withPdf } from '../pdf/document.ts';
import { importLimits, type Reading, type ReadOptions, unreadable } from '../reading.ts';
import { assemble } from './assemble.ts';
import { pdfProblems } from './problems.ts';
import { readAllPages } from './read-pages.ts';

/** Reads the PDF in which a payroll system prints everybody's payslips. A bad file gives a problem, never a throw. */
export async function readPayslipPdf(bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  try {
    const reading = await withPdf(bytes, (pdf) =>
      isCutShort(bytes) ? unreadable(pdfProblems.error('PDF_DAMAGED')) : readPages(pdf, bytes, options),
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

async function readPages(pdf: PdfDocument, bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const total = pdf.pageCount;
  if (total > importLimits.pages) {
    return unreadable(pdfProblems.error('PDF_TOO_MANY_PAGES', {}, { pages: total, limit: importLimits.pages }));
  }
  return assemble(await readAllPages(pdf, bytes, options), options);
}
