import { fold } from '../../rules/names.ts';
import { textOf } from '../pdf/page.ts';
import { meaningsOf, phraseOf } from './labels.ts';
import { periodIn, sheetTypeIn } from './remembered.ts';
import type { Row } from './rows.ts';
import { cellsOf, cellsWithout, type Token } from './tokens.ts';
import { wordings } from './vocabulary.ts';

export interface PrintedName {
  name: string;
  /** The number printed with it, as in `000088 - JOSE DA SILVA`. */
  code: string | null;
}

const codeAndName =
  /^(?:([A-Z]{0,3}\d[\d./-]*?[\dX]?)(?: ?[-–/:] ?| ))?(\p{L}[\p{L}'’`´. -]*[\p{L}.])(?: ?[-–(] ?(\d[\d./-]*)\)?)?(?: [-–,])?$/u;

export function parseName(tokens: Token[]): PrintedName | null {
  const [, before, name, after] = codeAndName.exec(textOf(tokens)) ?? [];
  if (!name || name.length < 3 || meaningsOf(phraseOf(tokens))) return null;
  const folded = fold(name);
  // `Sá` is a surname, and `S A` may be initials.
  const isCompany = / S\.A\.?$/.test(name) || wordings.company.test(folded.replace(/ (sa|s a)\b/g, ''));
  if (isCompany || wordings.title.test(folded)) return null;
  return { name, code: before ?? after ?? null };
}

/** A long name may run up against the number in the next column. */
export function parseLabelledName(tokens: Token[]): PrintedName | null {
  const end = tokens.findIndex((token, at) => at > 1 && /^\d{5}/.test(token.key));
  return parseName(tokens) ?? (end < 0 ? null : parseName(tokens.slice(0, end)));
}

/** Whether text that has no label could be a person's full name. */
export function looksLikePerson(name: string): boolean {
  const folded = fold(name);
  const vetoes = [
    wordings.address,
    wordings.occupation,
    wordings.thirdParty,
    wordings.signature,
    wordings.summary,
    wordings.continues,
  ];
  const capitalised = name.split(' ').every((word) => /^(\p{Lu}|d[aeo]s?$|e$|d['’])/u.test(word));
  return (
    folded.includes(' ') &&
    capitalised &&
    !name.includes(' - ') &&
    !vetoes.some((veto) => veto.test(folded)) &&
    !sheetTypeIn(name)
  );
}

export interface PlacedName extends PrintedName {
  row: number;
  /** Another name with a code stands on the same row. */
  rivalled?: boolean;
}

/** The worker's name where no label announces it, among the text that no label has taken. */
export function guessName(header: readonly Row[], taken: ReadonlySet<Token>): PlacedName | null {
  const guesses = header.flatMap((row, at) => {
    if (wordings.address.test(row.folded) || wordings.thirdParty.test(row.folded)) return [];
    const cells = cellsWithout(row.tokens, (token) => taken.has(token));
    return cells.flatMap((cell, index) => {
      const printed = cell[0]?.opensCell ? parseName(cell) : null;
      if (!printed || !looksLikePerson(printed.name)) return [];
      const before = textOf(cells[index - 1] ?? []).replace(/ -$/, '');
      return { name: printed.name, code: printed.code ?? (/^\d{1,12}(-\d)?$/.test(before) ? before : null), row: at };
    });
  });
  const coded = guesses.filter((guess) => guess.code !== null);
  const best = coded[0] ?? guesses[0];
  return best ? { ...best, rivalled: coded.some((other) => other.row === best.row && other.name !== best.name) } : null;
}

/** A form filled in as a trial has, in the name's own place, text such as `NOME DO EMPREGADO 1`. */
export function blankFormName(header: readonly Row[]): PlacedName | null {
  const row = header.findIndex(
    ({ tokens, labels }) =>
      labels[0]?.key.startsWith('nome') &&
      !labels[0].points &&
      cellsOf(tokens).length === 1 &&
      (labels.at(-1)?.to ?? 0) < tokens.length,
  );
  const name = textOf(header[row]?.tokens ?? []);
  return name === '' || periodIn(name) ? null : { name, code: null, row };
}
