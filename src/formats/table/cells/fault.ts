import type { TableProblemCode } from '../problems.ts';
import type { SheetCell } from '../sheet.ts';

/** Why a cell gave no value. */
export class Fault {
  readonly code: TableProblemCode;

  constructor(code: TableProblemCode) {
    this.code = code;
  }
}

export type DecimalMark = ',' | '.';
export type DayOrder = 'day-first' | 'month-first';

/** How the rest of a column is written; null where it does not tell. Asked only about a cell that reads two ways. */
export interface ColumnStyle {
  decimalMark(): DecimalMark | null;
  dayOrder(): DayOrder | null;
}

/** Reads a cell that is not blank. */
export type CellParser<Value> = (cell: SheetCell, style: ColumnStyle) => Value | Fault;
