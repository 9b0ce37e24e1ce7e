import type { Row } from '../table/find-tables.ts';
import type { TableReader } from '../table/table-reader.ts';
import type { TargetColumn } from '../table/targets.ts';
import { type Draft, type DraftItem, readFigures } from './draft.ts';
import { headingReader, namesWorker } from './heading.ts';
import { type ItemSign, isItemSign, splitCode, splitMark } from './item-sign.ts';
import { payslipProblems } from './problems.ts';

type ItemColumn = { column: TargetColumn } & Omit<DraftItem, 'amount'>;

/** Each row is a payslip. */
export function readColumnPerItem(reader: TableReader): Draft[] {
  const headingOf = headingReader(reader);
  const itemColumns = findItemColumns(reader);
  return reader.table.rows.flatMap((row): Draft[] => {
    if (!row.fault && !namesWorker(reader, row) && isUnlabelledTotal(reader, row)) {
      reader.report('warning', 'SKIPPED_ROW', row);
      return [];
    }
    const draft: Draft = { heading: headingOf(row), rows: [row], items: [], figures: {} };
    if (row.fault) {
      reader.report('error', row.fault, row);
      return [draft];
    }
    if (!namesWorker(reader, row)) reader.add(payslipProblems.error('MISSING_WORKER', reader.place(row)), row);
    for (const { column, ...item } of itemColumns) {
      const amount = reader.money(row, column);
      if (amount) draft.items.push({ ...item, amount });
    }
    readFigures(reader, draft, row);
    return [draft];
  });
}

/** A row about nobody at the foot of the table. */
function isUnlabelledTotal(reader: TableReader, row: Row): boolean {
  const { rows } = reader.table;
  return row.number > (rows.findLast((other) => namesWorker(reader, other))?.number ?? Number.POSITIVE_INFINITY);
}

function findItemColumns(reader: TableReader): ItemColumn[] {
  const hasSide = (sign: ItemSign): boolean => reader.columns.some(({ target }) => target === sign);
  const signOf = ({ target }: TargetColumn): ItemSign | null => {
    // "Bruto, INSS, IRRF, Líquido": a side that is not itemised has its total as its one item.
    if (target === 'earnings' && !hasSide('earning') && hasSide('deduction')) return 'earning';
    if (target === 'deductions' && !hasSide('deduction') && hasSide('earning')) return 'deduction';
    return isItemSign(target) ? target : null;
  };
  return reader.columns.flatMap((column) => {
    const sign = signOf(column);
    return sign
      ? [{ column, sign, ...splitCode(splitMark(column.header).name), reference: null, percentage: null }]
      : [];
  });
}
