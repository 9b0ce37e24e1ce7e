import { textOf } from '../pdf/page.ts';
import { type Label, means } from './labels.ts';
import { looseCells, type Row } from './rows.ts';
import { cellsOf, groupTokens, hasDigit, overlap, type Span, sameStyle, spanOf, type Token } from './tokens.ts';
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
  if (beside && label.points) return beside;
  const under = read(tokensUnder(rows, at, label));
  if (!beside || !under) return beside ?? under;
  return standsOverValues(row, rows[at + 1], label, beside.tokens, under.tokens) ? under : beside;
}

/** With text both beside and under a label, the one set in the label's own type is another label. */
function standsOverValues(row: Row, next: Row | undefined, label: Label, beside: Token[], under: Token[]): boolean {
  const [own, right, below] = [row.tokens[label.from], beside[0], under[0]];
  if (!own || !right || !below || hasDigit(right)) return false;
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
  const [before, following] = [tokens[start - 1], others[0]];
  if (before?.text === '-' && cell[0]?.amount && !cell[0].opensCell && before.opensCell) {
    return [{ ...cell[0], amount: -cell[0].amount }];
  }
  // A worker's code and name are often two cells behind one label.
  if (means(label, 'name') && following && cell.filter((token) => token.key).every(hasDigit))
    return [...cell, ...following];
  return cell;
}

function tokensUnder(rows: readonly Row[], at: number, label: Label): Token[] {
  const row = rows[at];
  if (!row) return [];
  const slots = slotsOf(row);
  const slot = slots.findIndex((span) => span.left === label.left);
  // Text of a neighbouring box may sit on a row of its own between a label and its value.
  for (const below of rows.slice(at + 1, at + 4)) {
    const distance = (below.baseline - row.baseline) / Math.max(row.size, below.size);
    if (distance > (below === rows[at + 1] ? 3.6 : 2.6)) break;
    const cells = groupTokens(below.tokens, (token, before) => opensValue(token, before, slots));
    const owners = assignToSlots(cells.map(spanOf), slots);
    const mine = cells.filter((_cell, index) => owners[index] === slot && reaches(cells[index], label, slots));
    const best = mine.find((cell) => overlap(spanOf(cell), label) > 0) ?? mine[0];
    if (!best?.[0]) continue;
    const from = below.tokens.indexOf(best[0]);
    const isLabel = below.labels.some(
      (other) =>
        other.from <= from &&
        from < other.to &&
        (other.points || other.to >= from + best.length || other.to < below.tokens.length),
    );
    const isTaken = below.labels.some((other) => other.to === from && (other.points || best[0]?.amount !== null));
    if (
      isLabel &&
      means(label, 'position', 'department', 'sheetType') &&
      !sameStyle(best[0], row.tokens[label.from] ?? best[0])
    )
      return best;
    if (isLabel || isTaken) return [];
    return means(label, 'name') && mine.length > 1 && mine[0]?.every(hasDigit) ? mine.slice(0, 2).flat() : best;
  }
  return [];
}

/** Text far to the left of a row's first label belongs to another box. */
function reaches(cell: Token[] | undefined, label: Label, slots: Span[]): boolean {
  const size = cell?.[0]?.size ?? 0;
  const gap = -overlap(spanOf(cell ?? []), label);
  const before = spanOf(cell ?? []).right < label.left;
  return gap < (before && slots[0]?.left === label.left ? 3 : 16) * size;
}

function opensValue(token: Token, before: Token, slots: Span[]): boolean {
  if (token.opensCell || (token.amount !== null && before.key !== '') || before.amount !== null) return true;
  return (
    slots.some((slot) => Math.abs(slot.left - token.left) < 0.1 * token.size) && (hasDigit(token) || hasDigit(before))
  );
}

/** The labels of a row and whatever else stands between them. */
function slotsOf(row: Row): Span[] {
  const cells = looseCells(row).filter((cell) => cell.some((token) => token.key !== ''));
  return [...row.labels, ...cells.map(spanOf)].sort((one, other) => one.left - other.left);
}

/** A value belongs to the label that it overlaps; else to the one on its left, as figures keep to the right of a box. */
function assignToSlots(cells: Span[], slots: Span[]): number[] {
  const overlapped = cells.map((cell) => {
    const overlaps = slots.map((slot) => overlap(cell, slot));
    const most = Math.max(...overlaps);
    if (most <= 0) return -1;
    // A long value that starts under one label and runs on under the next belongs to the first.
    const aligned = slots.findIndex((slot) => Math.abs(slot.left - cell.left) < 2);
    return aligned >= 0 ? aligned : overlaps.indexOf(most);
  });
  return cells.map((cell, at) => {
    const own = overlapped[at] ?? -1;
    if (own >= 0) return own;
    const left = slots.findLastIndex((slot) => slot.left <= cell.left);
    const rightIsFree = left + 1 < slots.length && !overlapped.includes(left + 1);
    return left < 0 || (overlapped.includes(left) && rightIsFree) ? left + 1 : left;
  });
}

export const anyText: Parse<string> = (tokens) => (tokens.some((token) => token.key !== '') ? textOf(tokens) : null);

export const withoutCode = (text: string): string => text.replace(/^\d[\d./]*( ?[-–] ?| )(?=\p{L})/u, '');

/** Text that has words in it, without the code that may come before them. */
export const parseWords: Parse<string> = (tokens) =>
  /\p{L}{2}/u.test(textOf(tokens)) ? withoutCode(textOf(tokens)) : null;
