import { type Centavos, centavos, formatMoney } from '../../rules/money.ts';
import { findTotalMismatch, noBases, type PayslipItem, totalsOf } from '../../rules/payslip.ts';
import type { ReadOptions } from '../reading.ts';
import type { PayslipRecord } from '../records.ts';
import { parseDay } from '../table/cells/day.ts';
import type { CellParser } from '../table/cells/fault.ts';
import { parseCode, parseText, wholeNumber } from '../table/cells/identity.ts';
import type { Row } from '../table/find-tables.ts';
import type { TableReader } from '../table/table-reader.ts';
import type { Heading } from './heading.ts';
import type { ItemSign } from './item-sign.ts';
import { payslipProblems, totalNames } from './problems.ts';

const totals = ['earnings', 'deductions', 'net'] as const;
const bases = ['salary', 'inssBase', 'inss', 'fgtsBase', 'fgts', 'irrfBase', 'irrf'] as const;
export const figures = [...totals, ...bases];
export type Figure = (typeof figures)[number];
export const isTotal = (figure: Figure): boolean => totals.some((total) => total === figure);

export interface DraftItem extends Pick<PayslipItem, 'code' | 'description' | 'reference' | 'percentage'> {
  sign: ItemSign;
  /** As written: some files write deductions below zero. */
  amount: Centavos;
}

/** A payslip while its rows are being gathered. */
export interface Draft {
  heading: Heading;
  rows: [Row, ...Row[]];
  items: DraftItem[];
  figures: Partial<Record<Figure, Centavos>>;
}

/** Totals and bases repeat on every row of a payslip, or stand on one and are blank or zero on the others. */
export function readFigures(reader: TableReader, draft: Draft, row: Row): void {
  for (const figure of figures) {
    const column = reader.column(figure);
    const amount = column ? reader.money(row, column, isTotal(figure) ? 'error' : 'warning') : null;
    if (amount === null) continue;
    const stated = draft.figures[figure];
    if (!stated) draft.figures[figure] = amount;
    else if (amount !== 0 && amount !== stated && isTotal(figure)) {
      reader.report('error', 'CONFLICTING_ROWS', row, column, { row: draft.rows[0].number });
    }
  }
}

export function finishDrafts(reader: TableReader, drafts: Draft[], options: ReadOptions): PayslipRecord[] {
  const deductionFactor = writesDeductionsNegative(drafts) ? -1 : 1;
  const payslips = drafts.flatMap((draft) => {
    if (reader.rejectIfWrong(draft.rows)) return [];
    if (draft.items.length > 0 || totals.some((total) => draft.figures[total]))
      return [finish(reader, draft, deductionFactor, options)];
    reader.add(payslipProblems.warning('NO_AMOUNTS', reader.place(draft.rows[0])));
    return [];
  });
  const count = payslips.filter((payslip) => payslip.period === null).length;
  if (count > 0)
    reader.add(payslipProblems.warning('MISSING_PERIOD', reader.place(null, reader.column('period')), { count }));
  return payslips;
}

/** Whichever sign most deductions have is the file's way of writing them; the other sign is a reversal. */
function writesDeductionsNegative(drafts: Draft[]): boolean {
  let balance = 0;
  for (const { items } of drafts)
    for (const { sign, amount } of items) if (sign === 'deduction') balance += Math.sign(amount);
  return balance < 0;
}

const parseDependents = wholeNumber(0, 99);

function finish(reader: TableReader, draft: Draft, deductionFactor: number, options: ReadOptions): PayslipRecord {
  const { heading, rows, figures: stated } = draft;
  const rowWith = (field: string): Row =>
    rows.find((row) => reader.cell(row, reader.column(field)) !== null) ?? rows[0];
  const detail = <Value>(field: string, parse: CellParser<Value>): Value | null =>
    reader.column(field) ? reader.read(rowWith(field), reader.column(field), parse, 'warning') : null;
  const day = (field: string): string | null => reader.day(rowWith(field), reader.column(field), parseDay, 'warning');

  const items = draft.items.map(({ code, description, reference, percentage, sign, amount }) => ({
    code,
    description,
    reference,
    percentage,
    earning: centavos(sign === 'earning' ? amount : 0),
    deduction: centavos(sign === 'deduction' ? amount * deductionFactor : 0),
    informative: sign === 'informative' ? amount : null,
  }));
  const computed = items.length > 0 ? totalsOf(items) : null;
  const earnings = stated.earnings ?? computed?.earnings ?? null;
  const deductions =
    stated.deductions === undefined ? (computed?.deductions ?? null) : centavos(Math.abs(stated.deductions));
  const payslip: PayslipRecord = {
    kind: 'payslips',
    origin: { sheet: reader.table.sheet, rows: rows.map((row) => row.number) },
    cpf: heading.cpf,
    registration: heading.registration,
    name: heading.name,
    companyCnpj: heading.companyCnpj,
    companyName: heading.companyName,
    position: detail('position', parseText),
    department: detail('department', parseText),
    cbo: detail('cbo', parseCode),
    admissionDate: day('admissionDate'),
    period: heading.period ?? options.period ?? null,
    sheetType: heading.sheetType ?? options.sheetType ?? null,
    paymentDate: day('paymentDate'),
    earnings,
    deductions,
    net: stated.net ?? (earnings === null || deductions === null ? null : centavos(earnings - deductions)),
    items,
    bases: { ...noBases, dependents: detail('dependents', parseDependents) },
    pages: null,
    ownsPages: false,
    textDigest: null,
  };
  for (const base of bases) payslip.bases[base] = stated[base] ?? null;

  const mismatch = findTotalMismatch(payslip);
  if (mismatch) {
    const values = {
      total: totalNames[mismatch.total],
      stated: formatMoney(mismatch.stated),
      computed: formatMoney(mismatch.computed),
    };
    reader.add(
      payslipProblems.warning('TOTALS_MISMATCH', reader.place(rows[0], reader.column(mismatch.total)), values),
    );
  }
  return payslip;
}
