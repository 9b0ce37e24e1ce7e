import { hasCardNumber } from '../../rules/banking/card-number.ts';
import { text } from '../../rules/language.ts';
import { UnreadableFile } from '../file-problems.ts';
import { type Place, type Problem, problemsFrom } from '../problem.ts';
import { findTables, type Row } from '../table/find-tables.ts';
import { openSheets } from '../table/open-sheets.ts';
import { columnLetters, type Sheet, textOf } from '../table/sheet.ts';
import { TableReader } from '../table/table-reader.ts';
import { findTargets } from '../table/targets.ts';
import { identitySynonyms, vocabulary } from '../table/vocabulary.ts';
import { type CardColumn, cardColumns } from './columns.ts';

export interface CardRow {
  place: Place;
  serial: number | null;
  lastFour: string | null;
  registration: string | null;
  amount: number | null;
}

export type CardSheetKind = 'loads' | 'links';
export type CardSheet = { rows: CardRow[]; problems: Problem[] };

const sheetProblems = problemsFrom({
  NOT_A_LOAD_SHEET: text(
    'Envie uma planilha (XLSX, XLS ou CSV) com as colunas Valor e Série ou Matrícula, e pelo menos um valor.',
    'Send a spreadsheet (XLSX, XLS or CSV) with the columns Amount and Serial or Registration, and at least one amount.',
    'Envíe una planilla (XLSX, XLS o CSV) con las columnas Importe y Serie o Matrícula, y al menos un importe.',
  ),
  NOT_A_LINK_SHEET: text(
    'Envie uma planilha (XLSX, XLS ou CSV) com as colunas Série, Final e Matrícula, e pelo menos uma linha preenchida.',
    'Send a spreadsheet (XLSX, XLS or CSV) with the columns Serial, Last four and Registration, and at least one filled row.',
    'Envíe una planilla (XLSX, XLS o CSV) con las columnas Serie, Últimos cuatro y Matrícula, y al menos una fila completa.',
  ),
  CARD_NUMBER: text(
    'Isto parece o número de um cartão, que o portal nunca guarda. Apague-o da planilha.',
    'This looks like a card number, which the portal never keeps. Remove it from the spreadsheet.',
    'Esto parece el número de una tarjeta, que el portal nunca guarda. Bórrelo de la planilla.',
  ),
  TOO_MANY_DIGITS: text(
    'Use só dígitos, no máximo {count}.',
    'Use digits only, at most {count}.',
    'Use solo dígitos, como máximo {count}.',
  ),
  NEGATIVE_LOAD: text(
    'O valor não pode ser negativo.',
    'The amount cannot be negative.',
    'El importe no puede ser negativo.',
  ),
});

const meaningOf = vocabulary(
  Object.entries(cardColumns).map(([id, name]) => ({ id, name })),
  {
    serial: 'numero serie, serie cartao, serial number',
    lastFour: 'final cartao, ultimos digitos, ultimos 4 digitos, quatro ultimos digitos, last 4',
    name: identitySynonyms.name,
    registration: identitySynonyms.registration,
    amount: 'carga, valor carga, credito, recarga',
  },
);

/** Looked for before anything else, since other problems quote their cell. */
function cardNumbersIn({ name, rows }: Sheet): Problem[] {
  return rows.flatMap((cells, at) => {
    const column = cells.findIndex((cell) => hasCardNumber(typeof cell === 'object' ? String(cell.value) : cell));
    if (column < 0) return [];
    return sheetProblems.error('CARD_NUMBER', {
      ...(name && { sheet: name }),
      row: at + 1,
      column: columnLetters(column),
    });
  });
}

/** Null for a row that asks for nothing, as those of a template that were left blank. */
function readRow(reader: TableReader, row: Row, kind: CardSheetKind): CardRow | null {
  const written = (target: CardColumn): string | null => textOf(reader.cell(row, reader.column(target)) ?? '') || null;
  const need = (target: CardColumn): void => {
    if (!written(target)) reader.report('error', 'MISSING_VALUE', row, reader.column(target));
  };
  function digits(target: CardColumn, count: number): string | null {
    const value = written(target);
    if (value === null || (/^\d+$/.test(value) && value.length <= count)) return value;
    reader.add(sheetProblems.error('TOO_MANY_DIGITS', reader.place(row, reader.column(target)), { count }), row);
    return null;
  }

  if (row.fault) reader.report('error', row.fault, row);
  const registration = written('registration');
  const amount = kind === 'loads' ? reader.money(row, reader.column('amount')) : null;
  if (kind === 'loads' ? !amount : !registration && !written('lastFour')) return null;

  if (kind === 'links') for (const target of ['serial', 'lastFour', 'registration'] as const) need(target);
  else if (!registration) need(reader.column('serial') ? 'serial' : 'registration');
  if (amount && amount < 0)
    reader.add(sheetProblems.error('NEGATIVE_LOAD', reader.place(row, reader.column('amount'))), row);
  const serial = digits('serial', 12);
  // A spreadsheet drops the zeros in front of a number.
  const lastFour = digits('lastFour', 4)?.padStart(4, '0') ?? null;
  return { place: reader.place(row), serial: serial === null ? null : Number(serial), lastFour, registration, amount };
}

function fits(reader: TableReader, kind: CardSheetKind): boolean {
  const has = (target: CardColumn): boolean => reader.column(target) !== undefined;
  if (kind === 'links') return has('serial') && has('lastFour') && has('registration');
  return has('amount') && (has('serial') || has('registration'));
}

function readSheets(sheets: Sheet[], kind: CardSheetKind): CardSheet {
  const numbers = sheets.flatMap(cardNumbersIn);
  if (numbers.length > 0) return { rows: [], problems: numbers };

  const readers = sheets
    .filter(({ hidden }) => !hidden)
    .flatMap((sheet) => findTables(sheet, meaningOf))
    .map((table) => new TableReader(table, findTargets(table, meaningOf)))
    .filter((reader) => fits(reader, kind));
  const rows = readers.flatMap((reader) => reader.table.rows.flatMap((row) => readRow(reader, row, kind) ?? []));
  const problems = readers.flatMap((reader) => reader.problems).filter(({ severity }) => severity === 'error');
  if (rows.length + problems.length === 0)
    problems.push(sheetProblems.error(kind === 'loads' ? 'NOT_A_LOAD_SHEET' : 'NOT_A_LINK_SHEET'));
  return { rows: problems.length > 0 ? [] : rows, problems };
}

/** Every row or, if anything is wrong, none. */
export async function readCardSheet({ bytes, kind }: { bytes: Uint8Array; kind: CardSheetKind }): Promise<CardSheet> {
  try {
    return readSheets(await openSheets(bytes, meaningOf), kind);
  } catch (error) {
    if (error instanceof UnreadableFile) return { rows: [], problems: [error.problem] };
    throw error;
  }
}
