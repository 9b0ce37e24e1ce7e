import { fold } from '../../rules/names.ts';
import { type SheetCell, textOf } from '../table/sheet.ts';
import { payslipVocabulary } from './columns.ts';

/** What a line of a report states in labels and values, by the id of the column that would hold each. */
export type Statements = Map<string, SheetCell>;

export const figureLabels = ['earnings', 'deductions', 'net', 'inssBase', 'fgtsBase', 'fgts', 'irrfBase'];
export const workerLabels = ['registration', 'name', 'cpf'];
/** Without a colon, `Salário` and `IRRF` are items. */
const bareLabels = new Set([...figureLabels, ...workerLabels]);
const sideTotals: Record<string, string> = { itemEarning: 'earnings', itemDeduction: 'deductions' };
const someoneElse =
  /\b(empregador|empresa|responsavel|por|usuario|contador|gestor|dependente|pensao|pensionista|beneficiari[oa]|conjuge)\b/;
const codeAndName = /^([A-Z]{0,3}\d[\d./-]*?)(?: ?[-–] ?| )(\p{L}[\p{L}'’. ]+)$/u;
const maskedCpf = /^\d{3}\.\d{3}\.\d{3}-\d{2}$/;

type Piece = { label: string } | { value: SheetCell };

/** One cell may hold several labels, as in `Matrícula: 41 Nome: Ana Lima`. */
function piecesOf(cell: SheetCell): Piece[] {
  if (typeof cell === 'object') return [{ value: cell }];
  const parts = cell.split(/(?<=[\p{L}.)] ?): ?/u);
  if (parts.length === 1) return [bareLabels.has(payslipVocabulary(cell) ?? '') ? { label: cell } : { value: cell }];
  return parts.flatMap((part, at): Piece[] => {
    if (at === parts.length - 1) return part === '' ? [] : [{ value: part }];
    if (at === 0 && !/\d/.test(part)) return [{ label: part }];
    const words = part.trim().split(' ');
    const length = [3, 2].find((count) => payslipVocabulary(words.slice(-count).join(' ')) !== null) ?? 1;
    const value = words.slice(0, -length).join(' ');
    return [{ value: value.replace(/ [-–|]$/, '') }, { label: words.slice(-length).join(' ') }];
  });
}

/** Null for a line that has no label, or that opens like an item. */
export function statementsOf(cells: SheetCell[]): Statements | null {
  const pieces = cells.flatMap(piecesOf).filter((piece) => 'label' in piece || /[\p{L}\d]/u.test(textOf(piece.value)));
  const fields: { label: string; values: SheetCell[] }[] = [];
  const lead: SheetCell[] = [];
  for (const piece of pieces) {
    if ('label' in piece) fields.push({ label: piece.label, values: [] });
    else (fields.at(-1)?.values ?? lead).push(piece.value);
  }
  const leadsToCpf = payslipVocabulary(fields[0]?.label ?? '') === 'cpf';
  const statements = lead.length === 0 ? new Map<string, SheetCell>() : leadsToCpf ? unlabelledWorker(lead) : null;
  if (fields.length === 0 || !statements) return null;

  let isOthers = false;
  for (const { label, values } of fields) {
    const meaning = payslipVocabulary(label);
    isOthers = someoneElse.test(fold(label)) || (isOthers && meaning !== 'name');
    if (meaning !== null && !(isOthers && meaning === 'cpf')) state(statements, sideTotals[meaning] ?? meaning, values);
  }
  return statements;
}

/** The same, where the labels stand in one row and their values in the next. */
export function statementsUnder(labels: SheetCell[], values: SheetCell[]): Statements | null {
  const meanings = labels.map((label) => payslipVocabulary(textOf(label)));
  const isOnlyLabels = labels.every((label) => !/[\d:]/.test(textOf(label)));
  const headsPay = meanings.some((meaning) => meaning?.startsWith('item') || figureLabels.includes(meaning ?? ''));
  const known = meanings.filter((meaning) => meaning !== null);
  if (!isOnlyLabels || headsPay || !known.includes('name') || known.length < 2) return null;
  const statements: Statements = new Map();
  for (const [at, meaning] of meanings.entries()) if (meaning) state(statements, meaning, [values[at] ?? '']);
  return statements;
}

/** `41 - ANA LIMA`, in one cell or two, perhaps with a CPF after it. */
export function unlabelledWorker(cells: SheetCell[]): Statements | null {
  const texts = cells.map(textOf).filter(Boolean);
  const cpf = texts.find((text) => maskedCpf.test(text));
  const [first = '', second = ''] = texts.filter((text) => text !== cpf);
  const [, code, name = first] = codeAndName.exec(/\p{L}/u.test(first) ? first : `${first} ${second}`) ?? [];
  if (!/^[\p{L}'’.]+( [\p{L}'’.]+)+$/u.test(name)) return null;
  const statements: Statements = new Map([['name', name]]);
  if (code) statements.set('registration', code);
  if (cpf) statements.set('cpf', cpf);
  return statements;
}

function state(statements: Statements, meaning: string, values: SheetCell[]): void {
  const [value] = values;
  const worker = meaning === 'name' || meaning === 'registration' ? unlabelledWorker(values) : null;
  if (worker?.has('registration')) {
    for (const [field, cell] of worker) if (!statements.has(field)) statements.set(field, cell);
  } else if (value) {
    const field = meaning === 'code' ? 'registration' : meaning;
    if (!statements.has(field)) statements.set(field, value);
  }
}
