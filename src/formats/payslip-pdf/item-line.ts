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
  ['deduction', /^(\(?-\)?|D|desc\w*\.?|d[eé]b\w*\.?|dedu\S*)$/i],
  ['informative', /^(\*|[IBN]|inf\w*\.?|base|neutr[oa])$/i],
];
const sideOfMark = (text: string): Side | null => marks.find(([, mark]) => mark.test(text))?.[0] ?? null;
const isCode = (token: Token): boolean =>
  /^[/A-Z]{0,4}\d[\dA-Z./-]{0,9}$/.test(token.text) && !token.text.includes(',');
const isFigure = (token: Token): boolean =>
  /^[-+(]?(R\$)?\d[\d.,:/]*(%|[a-z]{1,4})?[-+)*]?$/i.test(token.text) || token.amount !== null;

export function readItemLine(tokens: Token[], block: Block, alignment: Alignment): ItemLine {
  const { columns } = block;
  const line: ItemLine = {
    code: null,
    description: '',
    reference: null,
    amounts: [],
    kind: null,
    baseline: tokens[0]?.baseline ?? 0,
    size: tokens[0]?.size ?? 0,
    left: 0,
  };
  const description: Token[] = [];
  const reference: Token[] = [];
  let marked: Side | null = null;

  for (const piece of piecesOf(tokens, columns)) {
    const [first] = piece;
    if (!first) continue;
    const column = columnOf(piece, columns, alignment);
    const figure = piece.find((token) => token.amount !== null);
    const mark = piece.length === 1 ? sideOfMark(first.text) : null;
    const hasMarker = columns.some((other) => other.role === 'marker');
    const role: Role = column?.role ?? 'description';

    if (figure && column && holdsMoney(column) && piece.length <= 2) line.amounts.push(amountOf(piece, figure, column));
    else if (
      mark &&
      (role === 'marker' ||
        line.amounts.length > 0 ||
        (hasMarker && description.length === 0) ||
        (first.text.length === 1 && description.length > 0))
    )
      marked ??= mark;
    else if (role === 'marker' && piece.length === 1 && first.text.length <= 2) line.kind = first.text;
    else if (
      description.length === 0 &&
      line.code === null &&
      line.amounts.length === 0 &&
      opensWithCode(piece, columns)
    ) {
      line.code = first.text;
      description.push(...piece.slice(piece[1]?.key === '' ? 2 : 1));
    } else if (role === 'reference' && (isFigure(first) || description.length > 0)) reference.push(...piece);
    else if (role === 'description' || (description.length === 0 && !isFigure(first) && first.key !== ''))
      description.push(...piece);
  }

  const [lead] = description;
  if (lead && description.length > 1 && /^\([-+]\)$/.test(lead.text)) {
    marked ??= sideOfMark(lead.text);
    description.shift();
  }
  line.description = textOf(description).replace(/[\s.]*\.{3}:?$/, '');
  line.reference = textOf(reference) || null;
  line.left = description[0]?.left ?? 0;
  for (const entry of line.amounts) entry.side = marked === 'informative' ? marked : (entry.side ?? marked);
  return line;
}

function amountOf(piece: Token[], figure: Token, column: Column): ItemAmount {
  const beside = piece.find((token) => token !== figure)?.text ?? /^\+|[+*CDPV]$|\(\+\)$/.exec(figure.text)?.[0] ?? '';
  const mark = sideOfMark(beside);
  const amount = (figure.amount ?? 0) * (beside === '-' ? -1 : 1);
  if (mark === 'informative') return { amount, side: mark };
  return { amount, side: isSide(column.role) ? column.role : beside === '-' ? null : mark };
}

/** Cells, cut again where a figure under a column title follows the text with no more than a space. */
function piecesOf(tokens: Token[], columns: Column[]): Token[][] {
  const standsInColumn = (token: Token): boolean =>
    columns.some(
      (column) =>
        (column.role === 'reference' || holdsMoney(column)) &&
        overlap(token, column) > 0 &&
        (token.amount !== null || token.right > column.right - token.size),
    );
  return groupTokens(tokens, (token, before) => {
    if (token.opensCell) return true;
    if (before.amount !== null && token.amount !== null) return true;
    if (before.opensCell && /^[-+]$/.test(before.text)) return false;
    if (
      before.opensCell &&
      before.text.length === 1 &&
      sideOfMark(before.text) &&
      columns.some((column) => column.role === 'marker' && overlap(before, column) > 0)
    )
      return true;
    return (
      (isFigure(token) && standsInColumn(token)) ||
      (before.amount !== null && token.key.length > 5 && standsInColumn(before))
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
  const numeric = piece.length <= 2 && piece.some(isFigure) && (piece[0]?.key === '' || isFigure(piece[0] as Token));
  const text = columns.find((column) => column.role === 'description');
  const distance = (column: Span): number => -overlap(span, column);
  const nearest = (among: Column[]): Column | undefined =>
    among.toSorted((one, other) => distance(one) - distance(other))[0];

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
