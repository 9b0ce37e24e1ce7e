import { fold } from '../../rules/names.ts';
import type { SheetType } from '../../rules/payslip.ts';
import type { CellParser } from '../table/cells/fault.ts';
import { parseCode, parseCpf, parseEmployer, parseName, parseText } from '../table/cells/identity.ts';
import { parseMonthOf, parsePeriod } from '../table/cells/period.ts';
import type { Row } from '../table/find-tables.ts';
import { textOf } from '../table/sheet.ts';
import type { TableReader } from '../table/table-reader.ts';
import { factsOf } from '../table/title-facts.ts';
import { findPeriod } from '../wording/period.ts';
import { findSheetType } from '../wording/sheet-type.ts';

/** Whose payslip a row belongs to, and which of theirs. Null where the row is blank or wrong. */
export interface Heading {
  cpf: string | null;
  /** The digits in the CPF's cell, valid or not. */
  writtenCpf: string;
  registration: string | null;
  name: string | null;
  companyCnpj: string | null;
  companyName: string | null;
  period: string | null;
  sheetType: SheetType | null;
  /** The sheet type, or its wording where we do not know it: two unknown types are still two payslips. */
  sheetKey: string | null;
}

export const workerFields = ['cpf', 'registration', 'name'] as const;
export const contextFields = ['companyCnpj', 'companyName', 'period', 'year', 'sheetType'] as const;

export function namesWorker(reader: TableReader, row: Row): boolean {
  const has = (field: string): boolean => reader.cell(row, reader.column(field)) !== null;
  if (has('cpf') || has('name')) return true;
  // A registration on its own is a code; words in its column are the label of a sum.
  return /^\S*\d\S*$/.test(textOf(reader.cell(row, reader.column('registration')) ?? ''));
}

/** The short codes of a calculation in Protheus. */
const sheetCodes = new Map<string, SheetType>([
  ['FOL', 'monthly'],
  ['ADI', 'advance'],
  ['FER', 'vacation'],
  ['131', 'thirteenth-advance'],
  ['132', 'thirteenth'],
  ['RES', 'termination'],
]);

const parseSheetType: CellParser<SheetType | 'unknown'> = (cell) => {
  const isPlainPay = /^(\d+ )?(folha( de pagamento)?|pagamento|salario|holerite|normal|mes|m|regular)$/.test(
    fold(textOf(cell)),
  );
  return findSheetType(textOf(cell)) ?? sheetCodes.get(textOf(cell)) ?? (isPlainPay ? 'monthly' : 'unknown');
};

/** Reads the heading of each row. A column comes before the titles, and the titles before the name of the sheet. */
export function headingReader(reader: TableReader): (row: Row) => Heading {
  const sheetName = reader.table.sheet ?? '';
  const [sheetPeriod, sheetsType] = [findPeriod(sheetName), findSheetType(sheetName)];
  const [periodColumn, typeColumn] = [reader.column('period'), reader.column('sheetType')];

  return (row) => {
    const read = <Value>(field: string, parse: CellParser<Value>): Value | null =>
      reader.read(row, reader.column(field), parse);
    const titles = factsOf(row.section);
    const titlePeriod = titles.period ?? sheetPeriod;
    const year = reader.cell(row, reader.column('year'));
    const parse: typeof parsePeriod =
      year === null ? parsePeriod : (cell, style) => parseMonthOf(textOf(year), cell, style);
    const period = reader.cell(row, periodColumn) === null ? titlePeriod : read('period', parse);

    const stated = read('sheetType', parseSheetType);
    if (stated === 'unknown' && typeColumn) reader.warnOnce('UNKNOWN_VALUE', row, typeColumn);
    let sheetType = stated === 'unknown' ? null : (stated ?? titles.sheetType ?? sheetsType);
    if (period?.thirteenth)
      sheetType = sheetType === 'advance' || sheetType === 'thirteenth-advance' ? 'thirteenth-advance' : 'thirteenth';

    const name = read('name', parseName);
    const coded = name !== null && !reader.column('registration') ? /^(\d+) ?[-–] ?(.+)$/.exec(name) : null;
    return {
      cpf: read('cpf', parseCpf),
      writtenCpf: textOf(reader.cell(row, reader.column('cpf')) ?? '').replace(/\D/g, ''),
      registration: coded?.[1] ?? read('registration', parseCode),
      name: coded?.[2] ?? name,
      companyCnpj: reader.column('companyCnpj') ? read('companyCnpj', parseEmployer) : titles.companyCnpj,
      companyName: reader.read(row, reader.column('companyName'), parseText, 'warning'),
      period: period?.period ?? null,
      sheetType,
      sheetKey: stated === 'unknown' ? fold(textOf(reader.cell(row, typeColumn) ?? '')) : sheetType,
    };
  };
}

/**
 * A pivot table writes a company or a month once, and leaves it blank until it changes. That shows in a column that
 * starts filled and never repeats itself; there, and only there, a blank takes the value above it.
 */
export function fillContextDown(reader: TableReader): void {
  const { rows } = reader.table;
  for (const column of contextFields.flatMap((field) => reader.column(field) ?? [])) {
    const stated = rows.map((row) => textOf(row.cells[column.index])).filter(Boolean);
    const repeats = stated.some((text, at) => text === stated[at - 1]);
    if (repeats || !rows[0]?.cells[column.index] || stated.length > rows.length / 2) continue;
    for (const [at, row] of rows.entries()) {
      while (row.cells.length < column.index) row.cells.push('');
      row.cells[column.index] ||= rows[at - 1]?.cells[column.index] ?? '';
    }
  }
}
