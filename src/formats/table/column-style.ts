import { dayOrderOf } from './cells/day.ts';
import type { ColumnStyle, DayOrder, DecimalMark } from './cells/fault.ts';
import { decimalMarkOf } from './cells/money.ts';
import type { Table } from './find-tables.ts';
import type { TargetColumn } from './targets.ts';

const moneyTargets =
  /^(salary|earnings?|deductions?|informative|net|item(Earning|Deduction|Amount)|(inss|fgts|irrf)(Base)?)$/;
const dayTargets = /Date$|^period$/;

function once<Value>(compute: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

/** For each way of writing, the different texts in these columns that prove it. */
function evidence<Way>(
  table: Table,
  columns: TargetColumn[],
  wayOf: (text: string) => Way | null,
): Map<Way, Set<string>> {
  const proofs = new Map<Way, Set<string>>();
  for (const { index } of columns) {
    for (const { cells } of table.rows) {
      const cell = cells[index];
      if (typeof cell !== 'string' || cell === '') continue;
      const way = wayOf(cell);
      const texts = way === null ? null : (proofs.get(way) ?? new Set<string>());
      if (way !== null && texts && texts.size < 1000) proofs.set(way, texts.add(cell));
    }
  }
  return proofs;
}

function decideMark(proofs: Map<DecimalMark, Set<string>>): DecimalMark | null {
  return proofs.size === 1 ? ([...proofs.keys()][0] ?? null) : null;
}

/** Day first is the rule in Brazil. One date that breaks it may be a slip, so it takes two to prove the other order. */
function decideOrder(proofs: Map<DayOrder, Set<string>>): DayOrder | null {
  const [dayFirst, monthFirst] = [proofs.get('day-first')?.size ?? 0, proofs.get('month-first')?.size ?? 0];
  if (dayFirst >= monthFirst) return 'day-first';
  return dayFirst === 0 && monthFirst >= 2 ? 'month-first' : null;
}

/** Gives each column its style: from its own cells where they tell, else from the table's columns of the same sort. */
export function columnStyles(table: Table, columns: TargetColumn[]): (column: TargetColumn) => ColumnStyle {
  const sort = (targets: RegExp): TargetColumn[] => columns.filter((column) => targets.test(column.target ?? ''));
  const tableMarks = once(() => evidence(table, sort(moneyTargets), decimalMarkOf));
  const tableOrders = once(() => evidence(table, sort(dayTargets), dayOrderOf));
  return (column) => ({
    decimalMark: once(() => {
      const own = evidence(table, [column], decimalMarkOf);
      return decideMark(own.size > 0 ? own : tableMarks());
    }),
    dayOrder: once(() => {
      const own = evidence(table, [column], dayOrderOf);
      return (own.size > 0 ? decideOrder(own) : null) ?? decideOrder(tableOrders());
    }),
  });
}
