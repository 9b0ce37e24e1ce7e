import { textOf } from '../pdf/page.ts';
import { type Label, means } from './labels.ts';
import type { Row } from './rows.ts';
import { cellsOf, hasDigit, sameStyle, type Token } from './tokens.ts';
import { tokensUnder } from './under.ts';
import type { Meaning } from './vocabulary.ts';

export interface Field<Value> {
  value: Value;
  tokens: Token[];
  label: Label;
  /** Where the label stands among the rows. */
  row: number;
}

export type Parse<Value> = (tokens: Token[]) => Value | null;

/** Every label with this meaning that has a value of the right shape beside or under it, in reading order. */
export function findFields<Value>(rows: readonly Row[], meaning: Meaning, parse: Parse<Value>): Field<Value>[] {
  const fields: Field<Value>[] = [];
  rows.forEach((row, at) => {
    for (const label of row.labels) {
      const field = means(label, meaning) && fieldOf(rows, at, label, parse);
      if (field) fields.push(field);
    }
  });
  return fields;
}

export function fieldOf<Value>(
  rows: readonly Row[],
  at: number,
  label: Label,
  parse: Parse<Value>,
): Field<Value> | null {
  const row = rows[at];
  if (!row) return null;
  const read = (tokens: Token[]): Field<Value> | null => {
    const value = tokens.length > 0 ? parse(tokens) : null;
    return value === null ? null : { value, tokens, label, row: at };
  };
  const next = tokensBeside(row, label);
  const beside = read(next);
  if (next[0] && !next[0].opensCell && (beside || label.points)) return beside;
  if (beside && (label.points || next[0]?.hasDigit)) return beside;
  const under = read(tokensUnder(rows, at, label));
  if (!beside || !under) return beside ?? under;
  return standsOverValues(row, rows[at + 1], label, beside.tokens, under.tokens) ? under : beside;
}

/** With text both beside and under a label, the one set in the label's own type is another label. */
function standsOverValues(row: Row, next: Row | undefined, label: Label, beside: Token[], under: Token[]): boolean {
  const [own, right, below] = [row.tokens[label.from], beside[0], under[0]];
  if (!own || !right || !below) return false;
  if (sameStyle(own, right) !== sameStyle(own, below)) return sameStyle(own, right);
  if (row.labels.length > 1 && !row.tokens.some(hasDigit) && next?.labels.length === 0) return true;
  const inCapitals = (token: Token): boolean => token.text === token.text.toUpperCase();
  if (inCapitals(right) !== inCapitals(below)) return inCapitals(own) === inCapitals(right);
  return !row.tokens.some(hasDigit) && cellsOf(row.tokens).length > 2;
}

/** The first cell after a label, up to the next label. */
export function tokensBeside(row: Row, label: Label): Token[] {
  const end = row.labels.find((other) => other.from >= label.to)?.from ?? row.tokens.length;
  const tokens = row.tokens.slice(label.to, end);
  const start = tokens.findIndex((token) => token.key !== '' || token.text.includes('***'));
  if (start < 0) return [];
  const [cell = [], ...others] = cellsOf(tokens.slice(start));
  // A remark such as `(1 - 2)` or `(A)` is part of the label.
  const isRemark = cell[0]?.text[0] === '(' && !cell[0].opensCell && /^\([^,]*\)$/.test(textOf(cell));
  if (isRemark && others[0]?.[0]?.amount) return others[0];
  const [before, following] = [tokens[start - 1], others[0]];
  if (before?.text === '-' && cell[0]?.amount && !cell[0].opensCell && before.opensCell) {
    return [{ ...cell[0], amount: -cell[0].amount }];
  }
  // A worker's code and name are often two cells behind one label.
  if (means(label, 'name') && following && cell.filter((token) => token.key).every(hasDigit))
    return [...cell, ...following];
  return cell;
}

export const anyText: Parse<string> = (tokens) => (tokens.some((token) => token.key !== '') ? textOf(tokens) : null);

export const withoutCode = (text: string): string => text.replace(/^\d[\d./]*( ?[-–] ?| )(?=\p{L})/u, '');

/** Text that has words in it, without the code that may come before them. */
export const parseWords: Parse<string> = (tokens) =>
  /\p{L}{2}/u.test(textOf(tokens)) ? withoutCode(textOf(tokens)) : null;
