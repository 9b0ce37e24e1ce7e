import { type Block, headingAt, holdsMoney, type Side, sectionOf } from './heading.ts';
import { type Alignment, type ItemLine, readItemLine } from './item-line.ts';
import { means } from './labels.ts';
import { type Row, rowMeans, rowOf } from './rows.ts';
import { foldedText, type Token } from './tokens.ts';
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
  for (let at = 0; at < rows.length; at++) {
    const heading = assumed?.at === at ? assumed.heading : headingAt(rows, at);
    if (heading) {
      const blocks = sideBySide(heading.blocks, rows.slice(at + heading.height));
      const paired = blocks.length === 2 && blocks.every((block) => block.side === null);
      const above = rows[at - 1];
      const inherited = blocks.length === 1 ? ((above && sectionOf(above)) ?? lists[0]?.side ?? null) : null;
      lists = blocks.map((block, index) => ({
        block,
        side: block.side ?? (paired ? (index === 0 ? 'earning' : 'deduction') : inherited),
        open: true,
        lines: [],
      }));
      table.lists.push(...lists.map((list) => list.lines));
      for (const row of rows.slice(at, at + heading.height)) table.rows.add(row);
      at += heading.height;
    }
    const row = rows[at];
    if (!row || lists.length === 0) continue;
    const section = sectionOf(row);
    if (section && lists.length === 1)
      lists = lists.map((list) => Object.assign(list, { side: section, open: section !== 'informative' || list.open }));
    else if (endsTable(row)) for (const list of lists) list.open = false;
    else {
      const shares = shareOut(row.tokens, lists);
      lists.forEach((list, index) => {
        const tokens = shares[index] ?? [];
        if (tokens.length > 0 && readRow(lists.length === 1 ? row : rowOf(tokens), list, table, alignment))
          table.rows.add(row);
      });
    }
  }
  return table;
}

function endsTable(row: Row): boolean {
  if (wordings.continues.test(row.folded) || (!row.hasAmount && wordings.signature.test(row.folded))) return true;
  const bases = row.labels.filter((label) => means(label, 'salary', 'inssBase', 'fgtsBase', 'irrfBase', 'fgts'));
  return bases.length > 1 && !rowMeans(row, 'total');
}

/** True when the row is a line of the list. */
function readRow(row: Row, list: List, table: Table, alignment: Alignment): boolean {
  const closing = row.labels.find((label) => means(label, 'total', 'totalEarnings', 'totalDeductions', 'net'));
  if (closing) {
    const onlyEarnings = rowMeans(row, 'totalEarnings') && !rowMeans(row, 'totalDeductions', 'net');
    if (means(closing, 'total'))
      noteTotals(readItemLine(row.tokens.slice(closing.to), list.block, alignment), row, list, table);
    // In a plain list, what follows the total of earnings is the deductions.
    const goesOn = (onlyEarnings || (list.side === 'earning' && means(closing, 'total'))) && list.block.side === null;
    if (goesOn) list.side = 'deduction';
    if (!goesOn && !closing.key.startsWith('sub')) list.open = false;
    return false;
  }
  if (!list.open) return false;

  const line = readItemLine(row.tokens, list.block, alignment);
  const bothSides = line.amounts.length > 1;
  if (line.code === null && bothSides && (line.description === '' || /^transporte$/i.test(line.description))) {
    if (line.description === '' && list.lines.length > 0) {
      noteTotals(line, row, list, table);
      list.open = false;
    }
    return line.description !== '';
  }
  if (line.code === null && wordings.carried.test(foldedText(row.tokens.filter((token) => token.amount === null))))
    return true;
  for (const entry of line.amounts) entry.side = list.side === 'informative' ? list.side : (entry.side ?? list.side);
  const wraps = line.baseline - (list.lines.at(-1)?.baseline ?? Number.NEGATIVE_INFINITY) < 1.3 * line.size;
  list.lines.push(line);
  return line.amounts.length > 0 || line.code !== null || (wraps && row.labels.length === 0);
}

function noteTotals(line: ItemLine, row: Row, list: List, { totals }: Table): void {
  const amounts = row.tokens.flatMap((token) => token.amount ?? []);
  const [first, second, third] = amounts;
  if (
    first !== undefined &&
    second !== undefined &&
    (third === first - second || line.amounts.every(({ side }) => side === null))
  ) {
    Object.assign(
      totals,
      { earning: first, deduction: Math.abs(second) },
      third === first - second ? { net: third } : {},
    );
    return;
  }
  for (const { amount, side } of line.amounts) {
    const total = side ?? list.side ?? 'net';
    if (total !== 'informative') totals[total] = total === 'deduction' ? Math.abs(amount) : amount;
  }
}

/** `Proventos` and `Descontos` alone may head two money columns, or two whole lists. */
function sideBySide(blocks: Block[], rows: readonly Row[]): Block[] {
  const [earning, deduction, ...others] = blocks[0]?.columns ?? [];
  if (blocks.length > 1 || others.length > 0 || earning?.role !== 'earning' || deduction?.role !== 'deduction')
    return blocks;
  const [first, second] = (rows[0]?.tokens ?? []).filter((token) => token.amount !== null && token.left > earning.left);
  const end = rows[0]?.tokens.find(
    (token, at, all) => token.amount === null && token.key.length > 2 && all[at - 1]?.amount != null && token.opensCell,
  );
  const start = rows[0]?.tokens[0];
  if (!first || !start || (!(end && second) && start.right < earning.left - 12 * start.size)) return blocks;
  const last =
    rows[0]?.tokens.findLast((token) => token.amount !== null && token.right < (end?.left ?? deduction.left)) ?? first;
  const shift = deduction.left - earning.left;
  return (['earning', 'deduction'] as const).map((side, index) => {
    const value =
      index === 0
        ? last
        : (end && rows[0]?.tokens.findLast((token) => token.amount !== null)) || {
            left: last.left + shift,
            right: last.right + shift,
          };
    const left = index === 0 ? start.left : (end?.left ?? start.left + shift);
    return {
      side,
      columns: [
        { role: 'description', left, right: left + start.size },
        { role: 'value', left: value.left, right: value.right },
      ],
    };
  });
}

/** Gives each list its part of a row: the next list starts with the first text past the last money column. */
function shareOut(tokens: Token[], lists: List[]): Token[][] {
  let rest = tokens;
  return lists.map((list, index) => {
    const money = list.block.columns.findLast(holdsMoney);
    const next = lists[index + 1]?.block.columns[0];
    if (!money || !next) return rest;
    const cut = rest.findIndex(
      (token) => token.left >= next.left || (token.left > money.right && token.amount === null && token.key !== ''),
    );
    const share = cut < 0 ? rest : rest.slice(0, cut);
    rest = cut < 0 ? [] : rest.slice(cut).map((token, at) => (at === 0 ? { ...token, opensCell: true } : token));
    return share;
  });
}
