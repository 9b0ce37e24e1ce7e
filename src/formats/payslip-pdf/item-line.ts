import { textOf } from '../pdf/page.ts';
import { type Block, type Column, holdsMoney, isSide, type Role, type Side } from './heading.ts';
import { groupTokens, hasDigit, overlap, type Span, spanOf, type Token } from './tokens.ts';

export interface ItemAmount {
  /** As printed, with its sign. */
  amount: number;
  /** Null when neither its column nor a mark beside it tells. */
  side: Side | null;
}

/** What one row says under one block of the heading. */
export interface ItemLine {
  code: string | null;
  description: string;
  reference: string | null;
  amounts: ItemAmount[];
  /** What stands in the column of kinds, when it is no mark that we know. */
  kind: string | null;
  baseline: number;
  size: number;
  left: number;
}

/** How to place a figure that stands under no column title. */
export type Alignment = 'left-title' | 'nearest-title';

const marks: [Side, RegExp][] = [
  ['earning', /^(\(?\+\)?|[PCVR]|prov\w*\.?|venc\w*\.?|cr[eé]d\w*\.?|vant\w*\.?|rend\w*\.?)$/i],
  ['deduction', /^(\(?[-–]\)?|D|desc\w*\.?|d[eé]b\w*\.?|dedu\S*)$/i],
  ['informative', /^(\*|[IBN]|inf\w*\.?|base|neutr[oa])$/i],
];
const sideOfMark = (text: string): Side | null => marks.find(([, mark]) => mark.test(text))?.[0] ?? null;
const isCode = (token: Token): boolean =>
  /^[/A-Z]{0,4}\d[\dA-Z./-]{0,9}$/.test(token.text) && !token.text.includes(',');
const isFigure = (token: Token): boolean =>
  /^[-+(]?(R\$)?\d[\d.,:/]*(%|[a-z]{1,4})?[-+)*]?$/i.test(token.text) || token.amount !== null;

export function readItemLine(tokens: Token[], { columns }: Block, alignment: Alignment): ItemLine {
  const amounts: ItemAmount[] = [];
  const description: Token[] = [];
  const reference: Token[] = [];
  const hasMarker = columns.some((column) => column.role === 'marker');
  let code: string | null = null;
  let kind: string | null = null;
  let marked: Side | null = null;

  for (const piece of piecesOf(tokens, columns)) {
    const [first, second] = piece;
    if (!first) continue;
    const column = columnOf(piece, columns, alignment);
    const role: Role = column?.role ?? 'description';
    const figure = piece.find((token) => token.amount !== null);
    const described = description.length > 0;
    // A word such as `Desconto` is a mark only where a description cannot be.
    const couldMark = role === 'marker' || amounts.length > 0 || (described ? first.text.length === 1 : hasMarker);
    const mark = !second && couldMark ? sideOfMark(first.text) : null;

    if (figure && column && holdsMoney(column) && piece.length <= 2) amounts.push(amountOf(piece, figure, column));
    else if (mark) marked ??= mark;
    else if (role === 'marker' && !second && first.text.length <= 2) kind = first.text;
    else if (!described && code === null && amounts.length === 0 && opensWithCode(piece, columns)) {
      code = first.text;
      description.push(...piece.slice(second?.key === '' ? 2 : 1));
    } else if (role === 'code' && described && !second && isCode(first)) code ??= first.text;
    else if (role === 'reference' && (isFigure(first) || described)) reference.push(...piece);
    else if (role === 'description' || (!described && !isFigure(first) && first.key !== '')) description.push(...piece);
  }

  if (description.length > 1 && /^\([-+]\)$/.test(description[0]?.text ?? '')) {
    const sign = sideOfMark(description.shift()?.text ?? '');
    marked ??= sign;
  }
  for (const entry of amounts) entry.side = marked === 'informative' ? marked : (entry.side ?? marked);
  return {
    code,
    description: textOf(description).replace(/ ?\.{3,}:?$/, ''),
    reference: textOf(reference) || null,
    amounts,
    kind,
    baseline: tokens[0]?.baseline ?? 0,
    size: tokens[0]?.size ?? 0,
    left: description[0]?.left ?? 0,
  };
}

function amountOf(piece: Token[], figure: Token, column: Column): ItemAmount {
  const beside = piece.find((token) => token !== figure)?.text ?? /^\+|[+*CDPV]$|\(\+\)$/.exec(figure.text)?.[0] ?? '';
  const mark = sideOfMark(beside);
  const isMinus = /^[-–]$/.test(beside);
  const amount = (figure.amount ?? 0) * (isMinus ? -1 : 1);
  if (mark === 'informative') return { amount, side: mark };
  return { amount, side: isSide(column.role) ? column.role : isMinus ? null : mark };
}

/** Cells, cut again where a figure or a mark under a column title has no more than a space beside it. */
function piecesOf(tokens: Token[], columns: Column[]): Token[][] {
  const fillsColumn = (token: Token): boolean =>
    columns.some((column) => {
      const endsWithTitle = token.amount !== null || token.right > column.right - token.size;
      return (column.role === 'reference' || holdsMoney(column)) && overlap(token, column) > 0 && endsWithTitle;
    });
  const isMark = (token: Token): boolean =>
    /^[A-Z]$/.test(token.text) && columns.some((column) => column.role === 'marker' && overlap(token, column) > 0);
  return groupTokens(tokens, (token, before) => {
    if (token.opensCell || (before.amount !== null && token.amount !== null)) return true;
    if (before.opensCell && /^[-–+]$/.test(before.text)) return false;
    if (before.opensCell && isMark(before)) return true;
    return (
      (isFigure(token) && fillsColumn(token)) || (before.amount !== null && token.key.length > 5 && fillsColumn(before))
    );
  });
}

function opensWithCode(piece: Token[], columns: Column[]): boolean {
  const [first] = piece;
  const column = columns.find(({ role }) => role === 'code');
  const text = columns.find(({ role }) => role === 'description');
  if (!first) return false;
  if (!column)
    return (
      piece.length === 1 &&
      isCode(first) &&
      !columns.some((other) => other.role !== 'description' && overlap(first, other) > 0)
    );
  if (text && column.left > text.left) return false;
  const inColumn = first.left < column.right + first.size && (!text || first.right < text.left + first.size);
  if (isCode(first)) return inColumn || (piece.length === 1 && (!text || first.right < text.left));
  return piece.length === 1 && !hasDigit(first) && /^[A-Z/]{2,6}$/.test(first.text) && overlap(first, column) > 0;
}

function columnOf(piece: Token[], columns: Column[], alignment: Alignment): Column | undefined {
  const span = spanOf(piece);
  const lead = piece.find((token) => token.key !== '');
  const numeric = piece.length <= 2 && lead !== undefined && isFigure(lead);
  const text = columns.find((column) => column.role === 'description');
  const distance = (column: Span): number => -overlap(span, column);
  const nearest = (among: Column[]): Column | undefined =>
    among.reduce<Column | undefined>((best, one) => (best && distance(best) <= distance(one) ? best : one), undefined);

  if (!numeric && text && overlap(span, text) > 0) return text;
  const closest = nearest(columns);
  if (closest && distance(closest) < 0) return closest;
  const left = columns.findLast((column) => column.left <= span.left);
  if (!numeric) return left && left.role !== 'code' && left.role !== 'marker' ? left : text;
  const figures = columns.filter(
    (column) => column.role !== 'description' && column.role !== 'code' && column.role !== 'marker',
  );
  if (left && figures.includes(left) && alignment === 'left-title') return left;
  const found = nearest(figures);
  // A figure well short of the first money column is a quantity that has no title.
  const stray =
    found &&
    holdsMoney(found) &&
    found.left - span.right > 5 * (piece[0]?.size ?? 0) &&
    !(left && figures.includes(left));
  return stray ? { role: 'reference', ...span } : found;
}
