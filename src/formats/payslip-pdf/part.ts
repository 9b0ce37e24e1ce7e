import type { PayslipBases } from '../../rules/payslip.ts';
import { textOf } from '../pdf/page.ts';
import { readFigures } from './figures.ts';
import { type Header, readHeader } from './header.ts';
import { headingAt, sectionOf } from './heading.ts';
import { addsUp, type PrintedItem, printedItemsOf, type StatedTotals, settleItems } from './items.ts';
import { type Row, rowMeans } from './rows.ts';
import { parseDay } from './sheet.ts';
import { closesItems } from './split.ts';
import { hasStrayText } from './strays.ts';
import { readTable } from './table.ts';
import { assumeHeading } from './untitled-table.ts';
import { findFields } from './values.ts';
import { wordings } from './vocabulary.ts';

/** What one page shows of one copy of one payslip. */
export interface Part {
  page: number;
  header: Header;
  paymentDate: string | null;
  items: PrintedItem[];
  totals: StatedTotals;
  bases: PayslipBases;
  /** It says that it goes on elsewhere. */
  continues: boolean;
  /** It has what only a payslip has: a table of items, a net amount, a payslip's title. */
  isPayslip: boolean;
  isSummary: boolean;
  hasAmounts: boolean;
  /** It holds text that may be someone else's payslip. */
  stray: boolean;
  /** The folded text of the header and of the whole part, without what differs between copies. */
  headerText: string;
  text: string;
  /** The rows that have no reason to name a colleague, as printed. */
  ownRows: string[];
}

const comparable = (rows: readonly Row[]): string =>
  rows
    .map((row) => row.folded)
    .join(' ')
    .replace(wordings.copyMark, '')
    .replace(/ +/g, ' ')
    .trim();

export function readPart(rows: readonly Row[], page: number): Part {
  const titled = rows.findIndex((_row, at) => headingAt(rows, at) !== null);
  const assumed = titled < 0 ? assumeHeading(rows) : undefined;
  const firstItem = assumed?.at ?? titled;
  const headerRows = rows.slice(0, firstItem >= 0 ? firstItem : endOfHeader(rows));
  if (headerRows.length > 0 && sectionOf(headerRows.at(-1) as Row)) headerRows.pop();
  const header = readHeader(headerRows);

  const read = (alignment: 'left-title' | 'nearest-title') => {
    const table = readTable(rows, alignment, assumed);
    const figures = readFigures(rows, table);
    const items = printedItemsOf(table.lists);
    return { table, figures, items, balanced: addsUp(settleItems(items, figures.totals) ?? [], figures.totals) };
  };
  const usual = read('left-title');
  const other = usual.balanced ? usual : read('nearest-title');
  const { table, figures, items, balanced } = other.balanced ? other : usual;

  const says = (wording: RegExp, among: readonly Row[] = rows): boolean =>
    among.some((row) => wording.test(row.folded));
  const loose = rows.filter((row) => !table.rows.has(row));
  const continues = says(wordings.continues, loose);
  const hasPayLabels =
    figures.totals.net !== null || figures.totals.earnings !== null || figures.bases.inssBase !== null;
  return {
    page,
    header,
    paymentDate: findFields(rows, 'paymentDate', parseDay)[0]?.value ?? null,
    // Columns that no title names are trusted only when the totals bear them out.
    items: assumed && !balanced && !continues && header.fields.name !== null ? [] : items,
    totals: figures.totals,
    bases: figures.bases,
    continues,
    isPayslip:
      titled >= 0 ||
      hasPayLabels ||
      says(wordings.title) ||
      (header.fields.period !== null && (continues || header.fields.sheetType !== null)),
    isSummary: says(wordings.summary, headerRows) && (header.guessed || titled < 0),
    hasAmounts: rows.some((row) => row.hasAmount),
    stray: figures.restated || header.doubtful || hasStrayText(rows, headerRows.length, table, header.fields),
    headerText: comparable(headerRows),
    text: comparable(rows),
    ownRows: loose.filter((row) => !wordings.thirdParty.test(row.folded)).map((row) => textOf(row.tokens)),
  };
}

/** With no table to go by, the header ends where the figures start. */
function endOfHeader(rows: readonly Row[]): number {
  const end = rows.findIndex(
    (row, at) =>
      closesItems(row) ||
      wordings.signature.test(row.folded) ||
      (row.hasAmount && !rowMeans(row, 'salary', 'name') && !rowMeans(rows[at - 1] ?? row, 'salary')),
  );
  return end < 0 ? rows.length : end;
}
