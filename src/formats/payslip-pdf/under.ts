import { type Label, means } from './labels.ts';
import { looseCells, type Row } from './rows.ts';
import { groupTokens, hasDigit, overlap, type Span, sameStyle, spanOf, type Token } from './tokens.ts';

/** The cell that stands under a label, unless it belongs to another. */
export function tokensUnder(rows: readonly Row[], at: number, label: Label): Token[] {
  const row = rows[at];
  if (!row) return [];
  // Text of a neighbouring box may sit on a row of its own between a label and its value.
  for (const below of rows.slice(at + 1, at + 4)) {
    const distance = (below.baseline - row.baseline) / Math.max(row.size, below.size);
    if (distance > (below === rows[at + 1] ? 3.6 : 2.6)) break;
    const { slots, cells, owners } = layoutUnder(row, below);
    const mine = cells.filter((cell, index) => owners[index] === label && reaches(cell, label, slots));
    const best = mine.find((cell) => overlap(spanOf(cell), label) > 0) ?? mine[0];
    if (!best) continue;
    if (isSpokenFor(best, below) && !readsLikeLabel(best, label, row)) return [];
    const isCodeThenName = means(label, 'name') && mine.length > 1 && mine[0]?.every(hasDigit);
    return isCodeThenName ? mine.slice(0, 2).flat() : best;
  }
  return [];
}

/** The cell is another label, or the value beside one. */
function isSpokenFor([first]: Token[], row: Row): boolean {
  const from = first ? row.tokens.indexOf(first) : -1;
  return row.labels.some((label) => {
    if (label.to === from) return label.points || first?.amount !== null;
    return label.from <= from && from < label.to;
  });
}

/** A department may be called `Folha` or `Filial`; its type tells it from a label. */
function readsLikeLabel([first]: Token[], label: Label, row: Row): boolean {
  const own = row.tokens[label.from];
  return means(label, 'position', 'department', 'sheetType') && !!first && !!own && !sameStyle(first, own);
}

interface Layout {
  below: Row;
  slots: Span[];
  cells: Token[][];
  /** For each cell, the slot above it. */
  owners: (Span | undefined)[];
}

// Every label of a row asks the same question of the row under it.
const layouts = new WeakMap<Row, Layout>();

function layoutUnder(row: Row, below: Row): Layout {
  const known = layouts.get(row);
  if (known?.below === below) return known;
  const slots = slotsOf(row);
  const cells = groupTokens(below.tokens, (token, before) => opensValue(token, before, slots));
  const layout = { below, slots, cells, owners: assignToSlots(cells.map(spanOf), slots).map((slot) => slots[slot]) };
  layouts.set(row, layout);
  return layout;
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
