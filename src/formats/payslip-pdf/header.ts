import { fold } from '../../rules/names.ts';
import { textOf } from '../pdf/page.ts';
import type { PayslipRecord } from '../records.ts';
import { withLabelsAbove } from './captions.ts';
import { findCompanyCnpj, findCompanyName } from './employer.ts';
import { type Label, means } from './labels.ts';
import { partyAt, readCpfs } from './own-cpf.ts';
import { findRegistration } from './registration.ts';
import type { Row } from './rows.ts';
import { parseDay, readSheet } from './sheet.ts';
import { cellsOf, foldedText, hasDigit, type Token } from './tokens.ts';
import { anyText, type Field, fieldOf, findFields, parseWords, withoutCode } from './values.ts';
import { wordings } from './vocabulary.ts';
import { blankFormName, guessName, type PlacedName, type PrintedName, parseLabelledName } from './worker-name.ts';
import { withWrappedLine } from './wrapped-name.ts';

export type HeaderFields = Pick<
  PayslipRecord,
  | 'cpf'
  | 'registration'
  | 'name'
  | 'companyCnpj'
  | 'companyName'
  | 'position'
  | 'department'
  | 'cbo'
  | 'admissionDate'
  | 'period'
  | 'sheetType'
>;

export interface Header {
  fields: HeaderFields;
  /** Where the name stands among the rows. */
  nameRow: number;
  /** No label vouches for the name. */
  guessed: boolean;
  /** It names two workers in the same way, so nothing under it can be given to either. */
  crowded: boolean;
  /** It has a second name or CPF whose part is not clear. */
  doubtful: boolean;
  invalidCpf: boolean;
}

const parseCbo = ([token]: Token[]): string | null => (token && /^\d{6}$/.test(token.key) ? token.key : null);

/** Reads who and what a payslip is for, from the rows above its items. */
export function readHeader(rows: readonly Row[]): Header {
  const header = withLabelsAbove(rows);
  const [position] = findFields(header, 'position', parseWords);
  const names = findFields(header, 'name', parseLabelledName)
    .filter((name, _at, all) => isWorkers(name, header, all.length))
    .map((name) => withWrappedLine(header, name, position !== undefined));
  const departments = findFields(header, 'department', anyText);
  const department = departments.find(({ tokens }) => parseWords(tokens)) ?? departments[0];
  const company = findCompanyName(header, names);
  const taken = takenTokens(header, [...names, position, department, company]);
  const labels = header.flatMap((row) => row.labels.flatMap((label) => row.tokens.slice(label.from, label.to)));
  const spokenFor = new Set([...taken, ...labels]);

  const [named] = names;
  const guess = named ? null : (guessName(header, spokenFor) ?? payeeOf(header));
  const worker = named ? { ...named.value, row: named.row } : (guess ?? blankFormName(header));
  const rivals = names.filter(({ value }) => fold(value.name) !== fold(worker?.name ?? ''));

  const cnpj = findCompanyCnpj(header);
  const isCompany =
    cnpj !== null ||
    wordings.company.test(foldedText(company?.tokens ?? [])) ||
    header.some((row) => /\bcnpj\b/.test(row.folded));
  const cpfs = readCpfs(header, worker?.row ?? null, isCompany);

  return {
    fields: {
      cpf: cpfs.worker.length === 1 ? (cpfs.worker[0] ?? null) : null,
      registration: findRegistration(header, worker),
      name: worker?.name ?? null,
      companyCnpj: cnpj ?? cpfs.employer,
      companyName: company?.value ?? null,
      position: position?.value ?? (named ? positionUnder(header, named, spokenFor) : null),
      department: department ? withoutCode(department.value) : null,
      cbo: findFields(header, 'cbo', parseCbo)[0]?.value ?? null,
      admissionDate: findFields(header, 'admission', parseDay)[0]?.value ?? null,
      ...readSheet(header, taken),
    },
    nameRow: worker?.row ?? 0,
    guessed: guess !== null || worker === null,
    crowded: rivals.some(({ label }) => label.key === named?.label.key),
    doubtful: rivals.length > 0 || guess?.rivalled === true || cpfs.worker.length > 1,
    invalidCpf: cpfs.invalid && cpfs.worker.length === 0,
  };
}

/** A bare `Nome` may stand in the employer's box, or in someone else's. */
function isWorkers({ label, row }: Field<PrintedName>, header: readonly Row[], nameCount: number): boolean {
  const box = /^nome(completo)?$/.test(label.key) ? partyAt(header, row, label.left, label) : null;
  if (box?.party !== 'employer') return box?.party !== 'other' || nameCount === 1;
  // An employer's label that has a value of its own is a field, not the title of the box.
  const title = header[box.row]?.labels.find((other) => means(other, 'employer'));
  return title !== undefined && fieldOf(header, box.row, title, anyText) !== null;
}

/** The text that belongs to a label, and so cannot be an unlabelled name, month or sheet type. */
function takenTokens(header: readonly Row[], fields: ({ tokens: Token[] } | undefined)[]): Set<Token> {
  const claims = header.flatMap((row, at) =>
    row.labels.flatMap((label) => {
      const value = valueClaimedBy(label, header, at);
      return value.length === 0 ? [] : [...row.tokens.slice(label.from, label.to), ...value];
    }),
  );
  return new Set([...fields.flatMap((field) => field?.tokens ?? []), ...claims]);
}

function valueClaimedBy(label: Label, header: readonly Row[], at: number): Token[] {
  if (means(label, 'paymentDate')) return fieldOf(header, at, label, parseDay)?.tokens ?? [];
  if (means(label, 'admission', 'otherDate', 'leave')) {
    return fieldOf(header, at, label, (tokens) => tokens.some(hasDigit) || null)?.tokens ?? [];
  }
  // An unknown label may be the title itself, as in `Folha Mensal: 11/2026`.
  const namesSheet = /folha|mes|refer|compet|recibo|demonstrativo|holerit|cheque/.test(label.key);
  const isField = label.points || (header[at]?.labels.length ?? 0) > 1;
  if (namesSheet || !isField || !means(label, 'other', 'payee', 'department', 'salary', 'employer')) return [];
  return fieldOf(header, at, label, anyText)?.tokens ?? [];
}

/** Several systems print the job under the name, with no label. */
function positionUnder(header: readonly Row[], named: Field<PrintedName>, taken: ReadonlySet<Token>): string | null {
  const [first] = named.tokens;
  if (!first || named.label.points) return null;
  const below = header[header.findIndex((row) => row.tokens.includes(first)) + 1];
  const cell = cellsOf(below?.tokens ?? []).find(([token]) => token && Math.abs(token.left - first.left) < first.size);
  return cell && !cell.some((token) => taken.has(token)) && !textOf(cell).includes('/') ? parseWords(cell) : null;
}

/** On a partner's receipt the payee is the worker; elsewhere it may be whoever gets their alimony. */
function payeeOf(header: readonly Row[]): PlacedName | null {
  const [payee] = findFields(header, 'payee', parseLabelledName);
  return payee ? { ...payee.value, row: payee.row } : null;
}
