import { type Block, type Column, type Heading, sectionOf } from './heading.ts';
import { type Row, rowMeans } from './rows.ts';
import { closesItems } from './split.ts';
import { cellsOf, hasDigit, type Span, spanOf, type Token } from './tokens.ts';

export interface AssumedHeading {
  /** The row of the first item. */
  at: number;
  heading: Heading;
}

const hasPointer = (row: Row): boolean => row.labels.some((label) => label.points);

const headsFields = (row: Row): boolean =>
  rowMeans(row, 'name', 'cpf', 'admission', 'position', 'salary') && !row.tokens.some(hasDigit) && !hasPointer(row);

function looksLikeItem(rows: readonly Row[], at: number): boolean {
  const [row, above] = [rows[at], rows[at - 1]];
  if (!row || closesItems(row) || rowMeans(row, 'total', 'name', 'cpf', 'admission', 'position')) return false;
  // After a code, `Salário base .....` is an item and not a label.
  const isCoded = /^\d+$/.test(row.tokens[0]?.text ?? '') && !row.tokens.some(({ text }) => text.endsWith(':'));
  if ((hasPointer(row) && !isCoded) || (above && headsFields(above))) return false;
  const endsInAmount = row.tokens.slice(-2).some((token) => token.amount !== null);
  return endsInAmount && row.tokens.slice(0, 3).some((token) => /[a-z]{2}/.test(token.key));
}

/**
 * A heading for items that have none in the text: the titles are on pre-printed paper, in a picture, on the page
 * before, or in words that we do not know. The columns are found from where the amounts end.
 */
export function assumeHeading(rows: readonly Row[]): AssumedHeading | undefined {
  const { at, items } = firstItemRun(rows);
  const [first] = items;
  if (!first) return undefined;
  const blocks = items.map(listsIn).find((lists) => lists.length === 2);
  if (blocks) return { at, heading: { blocks, height: 0 } };
  // The row of totals shows both columns, even when the items fill only one.
  const totals = rows[at + items.length]?.tokens ?? [];
  const isTotals = totals.length === 2 && totals.every((token) => token.amount !== null);
  const figures = items.flatMap((row) => row.tokens.findLast((token) => token.amount !== null) ?? []);

  const money: Span[] = [];
  for (const figure of [...figures, ...(isTotals ? totals : [])]) {
    const column = money.find((span) => figure.left < span.right && figure.right > span.left);
    if (column)
      Object.assign(column, { left: Math.min(column.left, figure.left), right: Math.max(column.right, figure.right) });
    else money.push({ left: figure.left, right: figure.right });
  }
  money.sort((one, other) => one.left - other.left);
  if (money.length > 2) return undefined;

  const text = spanOf(first.tokens.filter((token) => /[a-z]{2}/.test(token.key)).slice(0, 1));
  const columns: Column[] = [
    { role: 'description', left: text.left, right: text.right },
    ...money.map(
      (span, index): Column => ({
        role: money.length === 1 ? 'value' : index === 0 ? 'earning' : 'deduction',
        ...span,
      }),
    ),
  ];
  const [lead] = cellsOf(first.tokens);
  if (lead && /^\d+$/.test(lead[0]?.text ?? '')) columns.unshift({ role: 'code', ...spanOf(lead.slice(0, 1)) });
  return { at, heading: { blocks: [{ columns, side: null }], height: 0 } };
}

const isWord = (token: Token): boolean => /[a-z]{2}/.test(token.key) && !token.hasDigit;

/** The lists of a row that has an item with a code, and after its amount another. */
function listsIn({ tokens }: Row): Block[] {
  const starts = tokens.flatMap((token, at) => {
    const followsAmount = tokens.slice(Math.max(0, at - 2), at).some(({ amount }) => amount !== null);
    const isCode = /^\d+$/.test(token.text) && /[a-z]/.test(tokens[at + 1]?.key ?? '');
    return isCode && (at === 0 || (followsAmount && token.opensCell)) ? at : [];
  });
  return starts.flatMap((start, index): Block | [] => {
    const [code, ...rest] = tokens.slice(start, starts[index + 1]);
    const amount = rest.findLast((token) => token.amount !== null);
    if (!code || !amount) return [];
    const quantity = rest[rest.indexOf(amount) - 1];
    const columns: Column[] = [
      { role: 'code', ...spanOf([code]) },
      { role: 'description', ...spanOf(rest.slice(0, 1)) },
      quantity?.opensCell && !isWord(quantity)
        ? { role: 'reference', ...spanOf([quantity]) }
        : { role: 'reference', left: amount.right - 8 * amount.size, right: amount.right - 6 * amount.size },
      { role: 'value', ...spanOf([amount]) },
    ];
    return { columns, side: null };
  });
}

/** The first run of rows that look like items, passing over a lone amount in the header. */
function firstItemRun(rows: readonly Row[]): { at: number; items: Row[] } {
  const runs: { at: number; items: Row[] }[] = [];
  rows.forEach((row, at) => {
    if (!looksLikeItem(rows, at)) return;
    if (looksLikeItem(rows, at - 1)) runs.at(-1)?.items.push(row);
    else runs.push({ at, items: [row] });
  });
  const isList = ({ at, items }: (typeof runs)[number]): boolean =>
    items.length > 1 || items[0]?.labels.length === 0 || rows.slice(at - 1, at).some(sectionOf);
  return runs.find(isList) ?? runs[0] ?? { at: -1, items: [] };
}
