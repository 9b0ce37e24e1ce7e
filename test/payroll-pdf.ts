import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { printable } from './payroll-pdf/format.ts';
import { drawMarks, penAt } from './payroll-pdf/pen.ts';
import { receipts } from './payroll-pdf/receipts.ts';
import { shareResources } from './payroll-pdf/shared-resources.ts';
import { statements } from './payroll-pdf/statements.ts';

/**
 * By name. `rows` is how many items fit before the payslip continues; `copies` prints it again on the same page;
 * `slots` puts that many payslips on a page; `omits` lists the fields that the layout does not print.
 */
export const layouts = { ...receipts, ...statements };

/**
 * A fictional payroll as one PDF. A payslip is `{ name, cpf, registration, companyCnpj, companyName, period,
 * sheetType?, items: [{ code, description, reference?, earning?, deduction? }] }`, with amounts in centavos;
 * `earnings`, `deductions` and `net` override the printed totals. With `sharedResources`, a plain copy of any page
 * carries all the others, each marked `SOURCE-PAGE-<n>`.
 */
export async function payrollPdf(payslips, { layout = 'with-cpf', sharedResources = false } = {}) {
  const bytes = await pdfOf(payrollPages(payslips, layout), layouts[layout] ?? layout);
  return sharedResources ? shareResources(bytes) : bytes;
}

/** The marks of each page, for a test that wants to add to them before `pdfOf`. */
export function payrollPages(payslips, layout) {
  const { draw, rows = 16, copies = 1, slots = 1, across = false } = layouts[layout] ?? layout;
  const pages = [];
  let placed = 0;
  for (const slip of payslips.map(printable)) {
    for (let from = 0; from === 0 || from < slip.items.length; from += rows, placed++) {
      if (placed % slots === 0) pages.push([]);
      for (let copy = 0; copy < copies; copy++) {
        const place = copy + (placed % slots);
        const pen = penAt(pages.at(-1), 22 + (across ? place * 415 : 0), 22 + (across ? 0 : place * 405));
        draw(pen, slip, slip.items.slice(from, from + rows), from + rows >= slip.items.length, copy, from === 0);
      }
    }
  }
  return pages;
}

/** `rotate` draws sideways on an upright sheet and sets /Rotate, as print drivers do for landscape. */
export function pdfOf(pages, { across = false, rotate = false, ...options } = {}) {
  const { userPassword, ownerPassword } = options;
  const info = { CreationDate: new Date(0) };
  const document = new PDFDocument({ autoFirstPage: false, info, userPassword, ownerPassword });
  for (const marks of pages) {
    document.addPage({ size: 'A4', layout: across ? 'landscape' : 'portrait', margin: 0 });
    if (rotate) {
      document.page.dictionary.data.Rotate = 90;
      document.transform(0, -1, 1, 0, 0, document.page.height);
    }
    if (typeof marks === 'function') marks(document);
    else drawMarks(document, marks);
  }
  document.end();
  return buffer(document);
}
