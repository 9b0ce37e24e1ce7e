import type { ReadOptions } from '../reading.ts';
import type { PayslipRecord } from '../records.ts';
import type { TableReader } from '../table/table-reader.ts';
import { readColumnPerItem } from './column-per-item.ts';
import { layoutOf } from './columns.ts';
import { finishDrafts } from './draft.ts';
import { fillContextDown, workerFields } from './heading.ts';
import { holdsMoney } from './item-columns.ts';
import { neededColumns, payslipProblems } from './problems.ts';
import { readRowPerItem } from './row-per-item.ts';

export function checkPayslipColumns(reader: TableReader): void {
  const has = (...targets: string[]): boolean => reader.columns.some(({ target }) => targets.includes(target ?? ''));
  if (!has(...workerFields)) reader.reportMissingColumn(neededColumns.worker);
  if (layoutOf(reader.columns) === 'row-per-item') {
    if (!has('itemDescription', 'itemCode')) reader.reportMissingColumn(neededColumns.description);
    // With one side known and money in an unknown column, every payslip would come out without its other side.
    const lacksSide = !has('itemAmount') && !(has('itemEarning') && has('itemDeduction'));
    const hasUnknownMoney = reader.columns.some((column) => column.target === null && holdsMoney(column));
    if (lacksSide && (hasUnknownMoney || !has('itemEarning', 'itemDeduction')))
      reader.reportMissingColumn(neededColumns.amounts);
    return;
  }
  const unsigned = reader.columns.filter((column) => column.target === null && holdsMoney(column));
  for (const column of unsigned) {
    reader.add(payslipProblems.error('UNKNOWN_ITEM_SIGN', reader.place(null, column), { item: column.header }));
  }
  if (unsigned.length === 0 && !has('earning', 'deduction', 'earnings', 'net'))
    reader.reportMissingColumn(neededColumns.amounts);
}

export function readPayslips(reader: TableReader, options: ReadOptions): PayslipRecord[] {
  fillContextDown(reader);
  const drafts = layoutOf(reader.columns) === 'row-per-item' ? readRowPerItem(reader) : readColumnPerItem(reader);
  return finishDrafts(reader, drafts, options);
}
