import type { Centavos } from '../../rules/money.ts';
import { fold } from '../../rules/names.ts';
import type { Row } from '../table/find-tables.ts';
import { plainTotal } from '../table/row-role.ts';
import type { TableReader } from '../table/table-reader.ts';
import { payslipVocabulary } from './columns.ts';
import { type Draft, type DraftItem, type Figure, readFigures } from './draft.ts';
import { Drafts } from './gather-rows.ts';
import { headingReader, namesWorker } from './heading.ts';
import { type ItemLine, itemSigner, readItemLine } from './item-row.ts';
import { payslipProblems } from './problems.ts';

/** Lines that state a figure of the payslip instead of paying or deducting anything. */
const figureLines: Figure[] = ['earnings', 'deductions', 'net', 'inssBase', 'fgtsBase', 'fgts', 'irrfBase'];
type LineKind = Figure | 'totals' | 'item';

function lineSorter(): (line: ItemLine) => LineKind {
  const known = new Map<string, LineKind>();
  const sort = (description: string): LineKind => {
    const meaning = payslipVocabulary(description);
    return figureLines.find((figure) => figure === meaning) ?? (plainTotal.test(fold(description)) ? 'totals' : 'item');
  };
  return ({ code, description }) => {
    const kind = known.get(description) ?? sort(description);
    known.set(description, kind);
    // With a code, "Salário bruto" and "Total de horas extras" are items that the payroll system pays.
    const isPaid = code !== null && (kind === 'totals' || (kind === 'earnings' && !/total/i.test(description)));
    return isPaid ? 'item' : kind;
  };
}

/** Each row is an item. The worker is repeated on every row, or written once above their items. */
export function readRowPerItem(reader: TableReader): Draft[] {
  const drafts = new Drafts(reader);
  const [headingOf, itemsOf, kindOf] = [headingReader(reader), itemSigner(reader), lineSorter()];
  const strays: { row: Row; position: number }[] = [];
  const statedEarlier = new Set<LineKind>();
  let repeats = 0;

  for (const [position, row] of reader.table.rows.entries()) {
    if (row.fault) reader.report('error', row.fault, row);
    const line = readItemLine(reader, row);
    const kind = kindOf(line);
    const isNamed = namesWorker(reader, row);
    const previous = drafts.current;
    const heading = isNamed ? headingOf(row) : previous && continuation(previous, headingOf(row));
    if (!heading) {
      readOrphan(reader, row, kind !== 'item');
      continue;
    }
    // A total about nobody is the worker's own only where every payslip has one; otherwise it sums several.
    const isSharedTotal = kind === 'totals' || !(statedEarlier.has(kind) || drafts.all.length === 1);
    if (!isNamed && (kind === 'item' ? isUnlabelledSum(line, drafts) : isSharedTotal)) continue;

    const draft = drafts.add(row, heading);
    if (isNamed && draft === previous) repeats += 1;
    readFigures(reader, draft, row);
    if (kind !== 'item') {
      stateFigure(draft, kind, line);
      statedEarlier.add(kind);
      continue;
    }
    const items = itemsOf(row, line);
    if (!isNamed && items.length > 0) strays.push({ row, position });
    for (const item of items) addItem(reader, draft, row, item);
  }
  if (repeats > strays.length) rejectStrays(reader, drafts.all, strays);
  return drafts.all;
}

/** The worker above, in the month or sheet type that this row may state. */
function continuation({ heading: above }: Draft, own: Draft['heading']): Draft['heading'] {
  return {
    ...above,
    companyCnpj: own.companyCnpj ?? above.companyCnpj,
    period: own.period ?? above.period,
    sheetType: own.sheetKey === null ? above.sheetType : own.sheetType,
    sheetKey: own.sheetKey ?? above.sheetKey,
  };
}

function readOrphan(reader: TableReader, row: Row, isSummary: boolean): void {
  if (isSummary) reader.report('warning', 'SKIPPED_ROW', row);
  else reader.add(payslipProblems.error('MISSING_WORKER', reader.place(row)), row);
  reader.rejectIfWrong([row]);
}

/** A line with no name that holds the sum of the payslip above it, or of them all. */
function isUnlabelledSum(line: ItemLine, drafts: Drafts): boolean {
  if (line.description || line.code) return false;
  const matches = (items: DraftItem[]): boolean => {
    const sum = (sign?: string): number =>
      items.reduce((total, item) => total + (!sign || item.sign === sign ? item.amount : 0), 0);
    const sums = [
      [line.earning, sum('earning')],
      [line.deduction, sum('deduction')],
      [line.amount, sum()],
    ];
    return sums.every(([stated, computed]) => stated === null || stated === computed);
  };
  return matches(drafts.current?.items ?? []) || matches(drafts.all.flatMap((draft) => draft.items));
}

function stateFigure(draft: Draft, kind: Exclude<LineKind, 'item'>, { earning, deduction, amount }: ItemLine): void {
  const state = (figure: Figure, value: Centavos | null): void => {
    if (value !== null) draft.figures[figure] ??= value;
  };
  if (kind !== 'totals') state(kind, earning || deduction || amount);
  else if (earning !== null && deduction !== null) {
    state('earnings', earning);
    state('deductions', deduction);
  }
}

function addItem(reader: TableReader, draft: Draft, row: Row, item: DraftItem): void {
  if (!item.description)
    reader.report('error', 'MISSING_VALUE', row, reader.column('itemDescription') ?? reader.column('itemCode'));
  const twins = draft.items
    .slice(-200)
    .filter((other) => other.description === item.description && other.code === item.code && other.sign === item.sign);
  if (
    twins.length > 0 &&
    draft.heading.cpf === null &&
    draft.heading.registration === null &&
    !reader.errorsOf.has(row)
  ) {
    reader.add(payslipProblems.error('NAMESAKES', reader.place(row)), row);
  } else if (twins.some((twin) => twin.amount === item.amount)) {
    reader.add(payslipProblems.warning('REPEATED_ITEM', reader.place(row), { item: item.description }));
  }
  draft.items.push(item);
}

/** Where the worker is repeated on every row, an item with none may be the last of one payslip or the first of the next. */
function rejectStrays(reader: TableReader, drafts: Draft[], strays: { row: Row; position: number }[]): void {
  if (strays.length === 0) return;
  const draftOf = new Map(drafts.flatMap((draft) => draft.rows.map((row) => [row, draft] as const)));
  for (const { row, position } of strays) {
    const below = reader.table.rows[position + 1];
    const problem = payslipProblems.error('MISSING_WORKER', reader.place(row));
    reader.add(problem, row);
    if (below && draftOf.has(below) && draftOf.get(below) !== draftOf.get(row)) reader.blame(below, problem);
  }
}
