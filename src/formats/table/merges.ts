import type { SheetCell, Span } from './sheet.ts';

/** Rows and columns from 0, ends included. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** A value merged down belongs to each of its rows; one merged across is reported as a span. */
export function spreadMerges(rows: SheetCell[][], merges: Merge[]): Span[] {
  for (const { top, left, bottom } of merges) {
    const value = rows[top]?.[left];
    if (!value) continue;
    // A row that holds nothing else is only part of a tall cell.
    for (const row of rows.slice(top + 1, bottom + 1).filter((cells) => cells.length > 0)) {
      while (row.length < left) row.push('');
      row[left] = value;
    }
  }
  return merges
    .filter(({ left, right }) => right > left)
    .map(({ top, left, right }) => ({ row: top, from: left, to: right }));
}
