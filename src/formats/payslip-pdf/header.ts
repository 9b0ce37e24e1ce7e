import { fold } from '../../rules/names.ts';
import { textOf } from '../pdf/page.ts';
import type { PayslipRecord } from '../records.ts';
import { findPeriod } from '../wording/period.ts';
import { findSheetType } from '../wording/sheet-type.ts';
import { findCnpj } from './documents.ts';
import { means } from './labels.ts';
import { partyAt, readCpfs } from './own-cpf.ts';
import { type Row, rowMeans } from './rows.ts';
import { parseDay, readSheet } from './sheet.ts';
import { cellsOf, foldedText, hasDigit, type Token } from './tokens.ts';
import { type Field, fieldOf, findFields } from './values.ts';
import { wordings } from './vocabulary.ts';
import { guessName, looksLikePerson, type PrintedName, parseName } from './worker-name.ts';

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
  /** No label vouches for the name. */
  guessed: boolean;
  /** It names two workers in the same way, so nothing under it can be given to either. */
  crowded: boolean;
  /** It has a second name or CPF whose part is not clear. */
  doubtful: boolean;
  invalidCpf: boolean;
}

const anyText = (tokens: Token[]): string | null => (tokens.some((token) => token.key !== '') ? textOf(tokens) : null);
const withoutCode = (text: string): string => text.replace(/^\d[\d./]*( ?[-–] ?| )(?=\p{L})/u, '');
const parseWords = (tokens: Token[]): string | null =>
  /\p{L}{2}/u.test(textOf(tokens)) ? withoutCode(textOf(tokens)) : null;
const parseRegistration = ([token]: Token[]): string | null =>
  token && token.amount === null && !parseDay([token])
    ? (/^[A-Z]{0,4}-?\d(?:[\d./-]*\d)?(?:-?[A-Z](?![A-Za-z]))?/.exec(token.text)?.[0] ?? null)
    : null;

/** Reads who and what a payslip is for, from the rows above its items. */
export function readHeader(header: readonly Row[]): Header {
  const names = workerNames(header);
  const [named] = names;
  const [position] = findFields(header, 'position', parseWords);
  const [department] = findFields(header, 'department', anyText).toSorted(
    (one, other) => Number(hasDigit(one.tokens.at(-1) as Token)) - Number(hasDigit(other.tokens.at(-1) as Token)),
  );
  const company = findCompany(header, names);
  const taken = takenTokens(header, [...names, position, department, company]);
  const labels = header.flatMap((row) => row.labels.flatMap((label) => row.tokens.slice(label.from, label.to)));
  const guess = named ? null : guessName(header, new Set([...taken, ...labels]));
  const printed: PrintedName | null = named?.value ?? guess;
  const nameRow = named?.row ?? guess?.row ?? null;

  const cnpj =
    findFields(header, 'employerId', (tokens) => findCnpj(textOf(tokens), { masked: false }))[0]?.value ??
    findCnpj(header.map((row) => textOf(row.tokens)).join('\n'), { masked: true });
  const cpfs = readCpfs(header, nameRow, cnpj !== null || header.some((row) => /\bcnpj\b/.test(row.folded)));
  const rivals = names.filter(({ value }) => fold(value.name) !== fold(printed?.name ?? ''));

  return {
    fields: {
      cpf: cpfs.worker.length === 1 ? (cpfs.worker[0] ?? null) : null,
      registration: findRegistration(header, nameRow, printed),
      name: printed?.name ?? null,
      companyCnpj: cnpj ?? cpfs.employer,
      companyName: company?.value ?? null,
      position: position?.value ?? (named ? positionUnder(header, named, new Set([...taken, ...labels])) : null),
      department: department ? withoutCode(department.value) : null,
      cbo:
        findFields(header, 'cbo', ([token]) => (/^\d{6}$/.test(token?.key ?? '') ? (token?.key ?? null) : null))[0]
          ?.value ?? null,
      admissionDate: findFields(header, 'admission', parseDay)[0]?.value ?? null,
      ...readSheet(header, taken),
    },
    guessed: !named,
    crowded: rivals.some(({ label }) => label.key === named?.label.key),
    doubtful: rivals.length > 0 || cpfs.worker.length > 1,
    invalidCpf: cpfs.invalid && cpfs.worker.length === 0,
  };
}

function workerNames(header: readonly Row[]): Field<PrintedName>[] {
  const names = findFields(header, 'name', parseName);
  const isOwn = ({ label, row }: Field<PrintedName>): boolean => {
    const box = /^nome(completo)?$/.test(label.key) ? partyAt(header, row, label.left, label) : null;
    if (box?.party !== 'employer') return box?.party !== 'other' || names.length === 1;
    // An employer's label that has a value of its own is a field, not the title of the box.
    const title = header[box.row]?.labels.find((other) => means(other, 'employer', 'employerSection'));
    return title !== undefined && !means(title, 'employerSection') && fieldOf(header, box.row, title, anyText) !== null;
  };
  return names.filter(isOwn);
}

function findCompany(
  header: readonly Row[],
  names: Field<PrintedName>[],
): Pick<Field<string>, 'value' | 'tokens'> | undefined {
  const [labelled] = findFields(header, 'employer', parseWords);
  const boxed = findFields(header, 'name', parseWords).find(
    ({ label, row }) =>
      !names.some((name) => name.label === label) && partyAt(header, row, label.left, label)?.party === 'employer',
  );
  if (labelled ?? boxed) return labelled ?? boxed;
  const cells = header
    .slice(0, 4)
    .flatMap((row) =>
      cellsOf(
        row.tokens.slice(
          0,
          row.labels.find((label) => label.points || label.from > 0 || row.tokens[label.to]?.opensCell !== false)?.from,
        ),
      ),
    );
  const candidates = cells.filter((cell) => {
    const text = textOf(cell);
    return (
      parseWords(cell) &&
      !wordings.title.test(foldedText(cell)) &&
      !findPeriod(text) &&
      !names.some((name) => name.tokens.includes(cell[0] as Token))
    );
  });
  const first = candidates.find(
    (cell) => !findSheetType(textOf(cell)) && header.slice(0, 2).some((row) => row.tokens.includes(cell[0] as Token)),
  );
  const tokens = candidates.find((cell) => wordings.company.test(foldedText(cell))) ?? first;
  return tokens && { value: withoutCode(textOf(tokens)), tokens };
}

/** The text that belongs to a label, and so cannot be an unlabelled name, month or sheet type. */
function takenTokens(header: readonly Row[], fields: ({ tokens: Token[] } | undefined)[]): Set<Token> {
  const taken = new Set(fields.flatMap((field) => field?.tokens ?? []));
  header.forEach((row, at) => {
    for (const label of row.labels) {
      const isDate = means(label, 'admission', 'otherDate', 'leave', 'paymentDate');
      if (!isDate && !means(label, 'other', 'department', 'salary', 'employer')) continue;
      const field = fieldOf(header, at, label, (tokens) => (!isDate || tokens.some(hasDigit) ? anyText(tokens) : null));
      // An unknown label may be the title itself, as in `Folha Mensal: 11/2026`.
      if (
        label.points &&
        means(label, 'other') &&
        (wordings.title.test(foldedText(row.tokens.slice(label.from, label.to))) ||
          /folha|mes|refer|compet/.test(label.key))
      )
        continue;
      if (means(label, 'paymentDate') && !parseDay(field?.tokens ?? [])) continue;
      if (field && (isDate || label.points || row.labels.length > 1))
        for (const token of [...row.tokens.slice(label.from, label.to), ...field.tokens]) taken.add(token);
    }
  });
  return taken;
}

function findRegistration(header: readonly Row[], nameRow: number | null, printed: PrintedName | null): string | null {
  const fields = findFields(header, 'registration', parseRegistration);
  const best =
    fields.find(({ label }) => /^(no?|nr|num)?matr?/.test(label.key) && !label.key.endsWith('esocial')) ?? fields[0];
  if (best && !(printed?.code && /esocial|^(re|rf|id|reg)$/.test(best.label.key))) return best.value;
  if (printed?.code) return printed.code;
  // A bare `Código` may be the company's or the job's, so only one close to the name counts.
  const distance = ({ row }: Field<string>): number => Math.abs(row - (nameRow ?? row));
  const codes = findFields(header, 'code', parseRegistration).filter(
    (field) =>
      distance(field) === 0 ||
      (distance(field) === 1 && !rowMeans(header[field.row] as Row, 'employer', 'position', 'department')),
  );
  return codes.toSorted((one, other) => distance(one) - distance(other))[0]?.value ?? null;
}

/** Several systems print the job under the name, with no label. */
function positionUnder(header: readonly Row[], named: Field<PrintedName>, taken: ReadonlySet<Token>): string | null {
  const [first] = named.tokens;
  const below = header[header.findIndex((row) => first && row.tokens.includes(first)) + 1];
  const cell = cellsOf(below?.tokens ?? []).find(
    ([token]) => token && first && Math.abs(token.left - first.left) < first.size,
  );
  if (!cell || cell.some((token) => taken.has(token))) return null;
  return wordings.occupation.test(foldedText(cell)) || !looksLikePerson(textOf(cell)) || named.row < header.length - 2
    ? parseWords(cell)
    : null;
}
