import { type Block, headingAt, type Side, sectionOf } from './heading.ts';
import { type Alignment, type ItemLine, readItemLine } from './item-line.ts';
import { type Label, means } from './labels.ts';
import { listsUnder, shareOut } from './lists.ts';
import { type Row, rowMeans, rowOf } from './rows.ts';
import { foldedText } from './tokens.ts';
import type { AssumedHeading } from './untitled-table.ts';
import { wordings } from './vocabulary.ts';

export interface Table {
  /** For each list, its lines from the top, with the side of their section filled in. */
  lists: ItemLine[][];
  /** The rows that gave items, and the headings. */
  rows: Set<Row>;
  /** Totals that only their place in the table names. */
  totals: Partial<Record<'earning' | 'deduction' | 'net', number>>;
}

interface List {
  block: Block;
  side: Side | null;
  open: boolean;
  lines: ItemLine[];
}

/** Reads every item table of a payslip: one list, lists side by side, or sections one under another. */
export function readTable(rows: readonly Row[], alignment: Alignment, assumed?: AssumedHeading): Table {
  const table: Table = { lists: [], rows: new Set(), totals: {} };
  let lists: List[] = [];
  for (const [at, row] of rows.entries()) {
    if (table.rows.has(row)) continue;
    const heading = assumed?.at === at ? assumed.heading : headingAt(rows, at);
    if (heading) {
      const above = rows[at - 1];
      const section = (above && sectionOf(above)) ?? lists[0]?.side ?? null;
      lists = openLists(listsUnder(heading.blocks, rows[at + heading.height]), section);
      table.lists.push(...lists.map((list) => list.lines));
      for (const title of rows.slice(at, at + heading.height)) table.rows.add(title);
      if (heading.height > 0) continue;
    }
    readRow(row, lists, table, alignment);
  }
  return table;
}

function openLists(blocks: Block[], section: Side | null): List[] {
  const usualSides: (Side | null)[] = blocks.length === 1 ? [section] : ['earning', 'deduction', 'informative'];
  return blocks.map((block, at) => ({ block, side: block.side ?? usualSides[at] ?? null, open: true, lines: [] }));
}

function readRow(row: Row, lists: List[], table: Table, alignment: Alignment): void {
  const [only] = lists.length === 1 ? lists : [];
  const section = sectionOf(row);
  if (section && only) {
    only.side = section;
    only.open ||= section !== 'informative';
  } else if (endsTable(row)) {
    for (const list of lists) list.open = false;
  } else {
    const shares = shareOut(
      row.tokens,
      lists.map((list) => list.block),
    );
    for (const [at, list] of lists.entries()) {
      const share = only ? row : rowOf(shares[at] ?? []);
      const closing = share.labels.find((label) => means(label, 'total', 'totalEarnings', 'totalDeductions', 'net'));
      if (closing) closeList(share, closing, list, table, alignment);
      else if (list.open && share.tokens.length > 0 && addLine(share, list, table, alignment)) table.rows.add(row);
    }
  }
}

function endsTable(row: Row): boolean {
  if (wordings.continues.test(row.folded) || (!row.hasAmount && wordings.signature.test(row.folded))) return true;
  // `Proventos: 3.000,00  Descontos: 248,58` are the totals, though they do not say so.
  const pointsAt = (side: Side): boolean => row.labels.some((label) => label.points && means(label, side));
  if (row.hasAmount && pointsAt('earning') && pointsAt('deduction')) return true;
  const bases = row.labels.filter((label) => means(label, 'salary', 'inssBase', 'fgtsBase', 'irrfBase', 'fgts'));
  return bases.length > 1 && !rowMeans(row, 'total');
}

function closeList(row: Row, closing: Label, list: List, table: Table, alignment: Alignment): void {
  const isBare = means(closing, 'total');
  if (isBare) noteTotals(readItemLine(row.tokens.slice(closing.to), list.block, alignment), row, list, table);
  const endsEarnings = isBare ? list.side === 'earning' : !rowMeans(row, 'totalDeductions', 'net');
  // In a plain list, what follows the total of earnings is the deductions.
  if (endsEarnings && list.block.side === null) list.side = 'deduction';
  else if (!closing.key.startsWith('sub') || list.side !== null) list.open = false;
}

/** True when the row belongs to the list. */
function addLine(row: Row, list: List, table: Table, alignment: Alignment): boolean {
  const line = readItemLine(row.tokens, list.block, alignment);
  if (line.code === null && line.amounts.length > 0) {
    const words = foldedText(row.tokens.filter((token) => token.amount === null));
    const inBothColumns = line.amounts.length > 1;
    if (wordings.carried.test(words) || (inBothColumns && words === 'transporte')) return true;

    // Under items that all have codes, a row with none that speaks of a total is one, whatever its wording.
    const afterCodes =
      list.lines.length > 0 && list.lines.every((above) => above.code !== null || above.amounts.length === 0);
    const isNet = afterCodes && /\bliquido\b/.test(words);
    const isTotals = inBothColumns && (words === '' || words.startsWith('tota'));
    if (isNet) table.totals.net ??= line.amounts.at(-1)?.amount ?? 0;
    else if (isTotals) noteTotals(line, row, list, table);
    if (isNet || isTotals) {
      list.open = list.lines.length === 0;
      return isNet;
    }
  }
  for (const entry of line.amounts) entry.side = list.side === 'informative' ? list.side : (entry.side ?? list.side);
  const wraps = line.baseline - (list.lines.at(-1)?.baseline ?? Number.NEGATIVE_INFINITY) < 1.3 * line.size;
  list.lines.push(line);
  return line.amounts.length > 0 || line.code !== null || (wraps && row.labels.length === 0);
}

function noteTotals(line: ItemLine, row: Row, list: List, { totals }: Table): void {
  const [first, second, third] = row.tokens.flatMap((token) => token.amount ?? []);
  if (first !== undefined && second !== undefined) {
    const withNet = third === first - Math.abs(second);
    if (withNet) totals.net = third;
    if (withNet || line.amounts.every(({ side }) => side === null)) {
      Object.assign(totals, { earning: first, deduction: Math.abs(second) });
      return;
    }
  }
  for (const { amount, side } of line.amounts) {
    const total = side ?? list.side ?? 'net';
    if (total !== 'informative') totals[total] = total === 'deduction' ? Math.abs(amount) : amount;
  }
}
