import { text } from '../../rules/language.ts';
import type { Centavos } from '../../rules/money.ts';
import { fold } from '../../rules/names.ts';
import type { AccountType, PixKeyType } from '../../rules/worker.ts';
import { UnreadableFile } from '../file-problems.ts';
import { type Problem, problemsFrom } from '../problem.ts';
import { parseCode, parseCpf, parseName, parseText } from '../table/cells/identity.ts';
import { findTables, type Row } from '../table/find-tables.ts';
import { openSheets } from '../table/open-sheets.ts';
import type { Sheet } from '../table/sheet.ts';
import { TableReader } from '../table/table-reader.ts';
import { findTargets } from '../table/targets.ts';
import { identitySynonyms, vocabulary } from '../table/vocabulary.ts';
import { parseAccountType, parsePixKeyType } from '../worker-sheet/choices.ts';
import { paymentColumns } from './columns.ts';

export interface PaymentLine
  extends Record<'name' | 'description' | 'bankNumber' | 'agency' | 'account' | 'pixKey', string | null> {
  cpf: string;
  amount: Centavos;
  accountType: AccountType | null;
  pixKeyType: PixKeyType | null;
}

const sheetProblems = problemsFrom({
  NOT_A_PAYMENT_SHEET: text(
    'Envie uma planilha (XLSX, XLS ou CSV) com as colunas CPF e Valor, e pelo menos uma linha.',
    'Send a spreadsheet (XLSX, XLS or CSV) with the columns CPF and Amount, and at least one row.',
    'Envíe una planilla (XLSX, XLS o CSV) con las columnas CPF e Importe, y al menos una fila.',
  ),
  REPEATED_PAYMENT: text(
    'A linha {row} já paga este CPF. Para pagar as duas, dê a cada uma a sua descrição.',
    'Row {row} already pays this CPF. To pay both, give each its own description.',
    'La fila {row} ya paga a este CPF. Para pagar ambas, dé a cada una su descripción.',
  ),
});

const meaningOf = vocabulary(paymentColumns, {
  cpf: `${identitySynonyms.cpf}, cpf favorecido`,
  name: `${identitySynonyms.name}, favorecido, nome favorecido, beneficiario, payee`,
  amount: 'liquido, valor liquido, valor pagar, valor pagamento, liquido receber, net',
  description: 'historico, motivo, finalidade',
  bankNumber: 'codigo banco, numero banco, bank code, compe',
  agency: 'ag, agencia bancaria, codigo agencia, bank branch',
  account: 'conta corrente, conta bancaria, numero conta, bank account',
  accountDigit: 'digito, dv, dv conta, dac',
  pixKey: 'pix',
  pixKeyType: 'tipo chave, tipo pix',
});

function readLine(reader: TableReader, row: Row): PaymentLine | null {
  if (row.fault) reader.report('error', row.fault, row);
  for (const column of [reader.column('cpf'), reader.column('amount')])
    if (reader.cell(row, column) === null) reader.report('error', 'MISSING_VALUE', row, column);
  const code = (target: string): string | null => reader.read(row, reader.column(target), parseCode);
  const [cpf, amount] = [reader.read(row, reader.column('cpf'), parseCpf), reader.money(row, reader.column('amount'))];
  const [bank, account, digit] = [code('bankNumber'), code('account'), code('accountDigit')];
  const rest = {
    name: reader.read(row, reader.column('name'), parseName)?.slice(0, 200) ?? null,
    description: reader.read(row, reader.column('description'), parseText)?.slice(0, 100) ?? null,
    // As in "341 - Itaú".
    bankNumber: /^\d{1,3}\b/.exec(bank ?? '')?.[0].padStart(3, '0') ?? bank,
    agency: code('agency'),
    account: account && digit && !account.includes('-') ? `${account}-${digit}` : account,
    accountType: reader.read(row, reader.column('accountType'), parseAccountType),
    pixKey: code('pixKey'),
    pixKeyType: reader.read(row, reader.column('pixKeyType'), parsePixKeyType),
  };
  return cpf === null || amount === null ? null : { cpf, amount, ...rest };
}

function readSheets(sheets: Sheet[]): { lines: PaymentLine[]; problems: Problem[] } {
  const tables = sheets.filter(({ hidden }) => !hidden).flatMap((sheet) => findTables(sheet, meaningOf));
  const readers = tables.map((table) => new TableReader(table, findTargets(table, meaningOf)));
  const lines: PaymentLine[] = [];
  const seen = new Map<string, number>();
  for (const reader of readers.filter((one) => one.column('cpf') && one.column('amount'))) {
    for (const row of reader.table.rows) {
      const line = readLine(reader, row);
      if (!line) continue;
      const key = `${line.cpf} ${fold(line.description ?? '')}`;
      const first = seen.get(key);
      if (first) reader.add(sheetProblems.error('REPEATED_PAYMENT', reader.place(row), { row: first }), row);
      else seen.set(key, row.number);
      lines.push(line);
    }
  }
  const problems = readers.flatMap((reader) => reader.problems).filter(({ severity }) => severity === 'error');
  if (lines.length + problems.length === 0) problems.push(sheetProblems.error('NOT_A_PAYMENT_SHEET'));
  return { lines: problems.length > 0 ? [] : lines, problems };
}

/** Every line or, if anything is wrong, none: a payroll with a row missing would look whole. */
export async function readPaymentSheet(bytes: Uint8Array): Promise<{ lines: PaymentLine[]; problems: Problem[] }> {
  try {
    return readSheets(await openSheets(bytes, meaningOf));
  } catch (error) {
    if (error instanceof UnreadableFile) return { lines: [], problems: [error.problem] };
    throw error;
  }
}
