import { textOf } from '../pdf/page.ts';
import { findCnpj } from './documents.ts';
import { partyAt } from './own-cpf.ts';
import { periodIn, sheetTypeIn } from './remembered.ts';
import type { Row } from './rows.ts';
import { cellsOf, foldedText, type Token } from './tokens.ts';
import { type Field, findFields, parseWords, withoutCode } from './values.ts';
import { wordings } from './vocabulary.ts';

export function findCompanyCnpj(header: readonly Row[]): string | null {
  const labelled = findFields(header, 'employerId', (tokens) => findCnpj(textOf(tokens), { masked: false }));
  // An accounting firm prints its own payroll too, so its CNPJ only comes last.
  const isAnothers = (row: Row | undefined): boolean => wordings.otherCompany.test(row?.folded ?? '');
  const own = labelled.find(({ row }) => !isAnothers(header[row]))?.value;
  if (own) return own;
  const textIn = (rows: readonly Row[]): string => rows.map((row) => textOf(row.tokens)).join('\n');
  return (
    findCnpj(textIn(header.filter((row) => !isAnothers(row))), { masked: true }) ??
    labelled[0]?.value ??
    findCnpj(textIn(header), { masked: true }) ??
    findCnpj(textIn(header), { masked: false })
  );
}

/** By its label; else the text near the top that reads like a company's name; else the first text of all. */
export function findCompanyName(
  header: readonly Row[],
  workerNames: Field<unknown>[],
): Pick<Field<string>, 'value' | 'tokens'> | undefined {
  const isWorkers = (tokens: Token[]): boolean =>
    workerNames.some((name) => name.tokens.some((token) => tokens.includes(token)));
  const labelled =
    findFields(header, 'employer', parseWords).find(({ tokens }) => !isWorkers(tokens)) ??
    findFields(header, 'name', parseWords).find(
      ({ tokens, label, row }) => !isWorkers(tokens) && partyAt(header, row, label.left, label)?.party === 'employer',
    );
  if (labelled) return labelled;

  const couldBe = (cell: Token[]): boolean =>
    parseWords(cell) !== null && !isWorkers(cell) && !wordings.title.test(foldedText(cell)) && !periodIn(textOf(cell));
  const candidates = header.slice(0, 4).map((row) => cellsOf(row.tokens.slice(0, firstField(row))).filter(couldBe));
  // Further down a running report, the first text of a payslip is its worker's name.
  const hasLetterhead =
    workerNames.length > 0 ||
    header.some((row) => /\b(cnpj|\w{12}\d\d)\b/.test(row.folded) || wordings.title.test(row.folded));
  const companies = candidates.flat().filter((cell) => wordings.company.test(foldedText(cell)));
  const tokens =
    companies.find((cell) => !wordings.otherCompany.test(foldedText(cell))) ??
    companies[0] ??
    candidates
      .slice(0, hasLetterhead ? 2 : 0)
      .flat()
      .find((cell) => !sheetTypeIn(textOf(cell)));
  return tokens && { value: withoutCode(textOf(tokens)), tokens };
}

/** A label word that opens running text, as in `Empresa Unida Ltda`, is part of the name. */
const firstField = ({ labels, tokens }: Row): number | undefined =>
  labels.find(
    (label) => label.points || label.from > 0 || tokens[label.to]?.opensCell !== false || label.key.startsWith('cn'),
  )?.from;
