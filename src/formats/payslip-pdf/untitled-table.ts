import type { Column, Heading } from './heading.ts';
import { type Row, rowMeans } from './rows.ts';
import { closesItems } from './split.ts';
import { cellsOf, type Span, spanOf, type Token } from './tokens.ts';

const looksLikeItem = (row: Row | undefined): row is Row =>
  row !== undefined &&
  (row.tokens.at(-1)?.amount ?? row.tokens.at(-2)?.amount ?? null) !== null &&
  row.tokens.slice(0, 3).some((token) => /[a-z]{2}/.test(token.key)) &&
  !closesItems(row) &&
  !rowMeans(row, 'total', 'name', 'cpf', 'admission', 'position') &&
  !row.labels.some((label) => label.points);

/**
 * A heading for items that have none in the text: the titles are on pre-printed paper, in a picture, on the page
 * before, or in words that we do not know. The columns are found from where the amounts end.
 */
export function assumeHeading(rows: readonly Row[]): { at: number; heading: Heading } | undefined {
  const at = rows.findIndex(looksLikeItem);
  const end = rows.findIndex((row, index) => index > at && !looksLikeItem(row));
  const items = at < 0 ? [] : rows.slice(at, end < 0 ? rows.length : end);
  const [first] = items;
  if (!first) return undefined;

  const money: Span[] = [];
  for (const figure of items.flatMap((row) => row.tokens.findLast((token) => token.amount !== null) ?? [])) {
    const column = money.find((span) => figure.left < span.right && figure.right > span.left);
    if (column)
      Object.assign(column, { left: Math.min(column.left, figure.left), right: Math.max(column.right, figure.right) });
    else money.push({ left: figure.left, right: figure.right });
  }
  money.sort((one, other) => one.left - other.left);
  if (money.length > 2) return undefined;

  const text = first.tokens.find((token) => /[a-z]{2}/.test(token.key)) as Token;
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
