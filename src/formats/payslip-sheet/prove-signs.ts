import { parseMoney } from '../table/cells/money.ts';
import type { Row, Table } from '../table/find-tables.ts';
import type { SheetCell } from '../table/sheet.ts';
import { brazilianStyle, type TargetColumn } from '../table/targets.ts';

// The totals that a payroll states are evidence about its columns: only the right signs add up to them.

type Side = 'earning' | 'deduction' | null;
const mostUnsigned = 6;

export function amountOf(cell: SheetCell | undefined): number {
  const amount = parseMoney(cell ?? '', brazilianStyle);
  return typeof amount === 'number' ? amount : 0;
}

/** The amounts of a few rows, among which every column that is ever used is used. */
function sampleAmounts(table: Table, columns: TargetColumn[]): number[][] {
  const rows = new Set<Row>(table.rows.slice(0, 30));
  for (const { index, target, values } of columns) {
    const row = target === null && values.length > 0 && table.rows.find(({ cells }) => cells[index] === values[0]);
    if (row) rows.add(row);
  }
  return [...rows].map(({ cells }) => columns.map(({ index }) => amountOf(cells[index])));
}

/** The share of rows whose items, under these targets, give every total that is stated. */
function shareThatAddsUp(amounts: number[][], targets: (string | null)[]): number {
  const has = (target: string): boolean => targets.includes(target);
  const fitting = amounts.filter((row) => {
    const sum = (target: string): number =>
      row.reduce((total, amount, at) => total + (targets[at] === target ? amount : 0), 0);
    const earnings = sum(has('earning') ? 'earning' : 'earnings');
    const deductions = Math.abs(sum(has('deduction') ? 'deduction' : 'deductions'));
    return (
      (!has('earnings') || earnings === sum('earnings')) &&
      (!has('deductions') || deductions === Math.abs(sum('deductions'))) &&
      (!has('net') || earnings - deductions === sum('net'))
    );
  });
  return fitting.length / amounts.length;
}

/**
 * Settles doubtful columns by arithmetic, if exactly one choice of signs makes every sampled row add up.
 * A column that the totals do not need comes out as null.
 */
export function proveSigns(
  table: Table,
  columns: TargetColumn[],
  doubtful: TargetColumn[],
): Map<TargetColumn, Side> | null {
  const has = (target: string): boolean => columns.some((column) => column.target === target);
  const hasItems = columns.some(
    (column) => !doubtful.includes(column) && ['earning', 'deduction'].includes(column.target ?? ''),
  );
  if (!(has('net') || (has('earnings') && has('deductions'))) || doubtful.length > mostUnsigned) return null;
  const amounts = sampleAmounts(table, columns);
  const choices = doubtful.reduce<Side[][]>(
    (partial) => partial.flatMap((sides) => (['earning', 'deduction', null] as const).map((side) => [...sides, side])),
    [[]],
  );
  const proofs = choices
    .filter((sides) => hasItems || sides.some(Boolean))
    .map((sides) => new Map(doubtful.map((column, at) => [column, sides[at] ?? null])))
    .filter(
      (sides) =>
        shareThatAddsUp(
          amounts,
          columns.map((column) => (sides.has(column) ? (sides.get(column) ?? null) : column.target)),
        ) === 1,
    );
  return proofs.length === 1 ? (proofs[0] ?? null) : null;
}

/** Whether more rows add up once this column is no longer an item. */
export function fitsBetterWithout(table: Table, columns: TargetColumn[], item: TargetColumn): boolean {
  const amounts = sampleAmounts(table, columns);
  const without = columns.map((column) => (column === item ? null : column.target));
  return (
    without.includes(item.target) &&
    shareThatAddsUp(amounts, without) >
      shareThatAddsUp(
        amounts,
        columns.map(({ target }) => target),
      )
  );
}
