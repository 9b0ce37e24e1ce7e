import type { ColumnMapping, SeenColumn } from '../reading.ts';
import type { ColumnStyle } from './cells/fault.ts';
import { parseCpf, parseEmployer } from './cells/identity.ts';
import type { Column, Table } from './find-tables.ts';
import { type SheetCell, textOf } from './sheet.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface TargetColumn extends Column {
  target: string | null;
  /** A person said what the column is, so no evidence may change it. */
  mapped: boolean;
  /** Unknown, but shown to play no part in the record. */
  isNeedless?: boolean;
  /** Its first values that are neither blank nor zero. */
  values: SheetCell[];
}

export const brazilianStyle: ColumnStyle = { decimalMark: () => ',', dayOrder: () => 'day-first' };
const sampledValues = 40;
const zero = /^(R\$ ?)?0([.,]0+)?$/;

const blankMarks = /^(R\$ ?)?[-–—]+$|^(n\/[ad]|null|none|nan|\(vazio\)|\(blank\))$/i;
export const isBlank = (cell: SheetCell): boolean =>
  cell === '' || (typeof cell === 'string' && cell.length < 8 && blankMarks.test(cell));

export function mostly(column: TargetColumn, test: (cell: SheetCell) => boolean): boolean {
  return column.values.filter(test).length > column.values.length / 2;
}

export const holdsCodes = (column: TargetColumn): boolean =>
  mostly(column, (cell) => /^[A-Z]{0,2}\d[\d./-]*$/.test(textOf(cell)));

function valuesOf(table: Table, column: Column): SheetCell[] {
  const values: SheetCell[] = [];
  for (const row of table.rows) {
    const cell = row.cells[column.index] ?? '';
    if (!isBlank(cell) && !zero.test(textOf(cell)) && values.push(cell) === sampledValues) break;
  }
  return values;
}

/** What each column means: by the mapping, else by its header, read with its group's label and against its values. */
export function findTargets(table: Table, meaningOf: Vocabulary, mapping: ColumnMapping = {}): TargetColumn[] {
  return table.columns.map((plain) => {
    const mapped = Object.hasOwn(mapping, plain.key) ? (mapping[plain.key] ?? null) : null;
    const column = { ...plain, target: mapped, mapped: mapped !== null, values: valuesOf(table, plain) };
    if (column.mapped) return column;
    const withGroup = column.group ? meaningOf(`${column.label} ${column.group}`) : null;
    return { ...column, target: checkAgainstValues(column, withGroup ?? meaningOf(column.label)) };
  });
}

function checkAgainstValues(column: TargetColumn, target: string | null): string | null {
  const holdsCpfs = (): boolean => mostly(column, (cell) => typeof parseCpf(cell, brazilianStyle) === 'string');
  if (target === 'document') return holdsCpfs() ? 'cpf' : null;
  if (target === 'name' && holdsCodes(column)) return holdsCpfs() ? 'cpf' : 'code';
  if (target === 'companyName' && mostly(column, (cell) => typeof parseEmployer(cell, brazilianStyle) === 'string')) {
    return 'companyCnpj';
  }
  return target === 'companyName' && holdsCodes(column) ? null : target;
}

export function seenColumn({ key, header, values, target }: TargetColumn): SeenColumn {
  return { key, header, samples: [...new Set(values.map(textOf))].slice(0, 3), target };
}
