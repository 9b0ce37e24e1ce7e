import { fold } from '../../rules/names.ts';
import type { Word } from '../pdf/page.ts';
import { remembered } from './remembered.ts';

export interface Token extends Word {
  /** Folded, with nothing but letters and digits; empty for punctuation. */
  key: string;
  /** Centavos, when the word is written like money. */
  amount: number | null;
  hasDigit: boolean;
  /** True when a gap wider than a space, or a rule, comes before it. */
  opensCell: boolean;
}

const money =
  /^([-+(]?)(?:R\$)?([-+]?)\**(\d{1,3}(?:\.\d{3})+,|\d{1,3}(?:,\d{3})+\.|\d{1,11}[.,])(\d{2})([-+)*CDPV]?|\([-+]\))$/;
// A label glued to its value by a colon or by leader dots.
const seam = /(?<=[\p{L}.º°)]:)(?=.)|(?<=\.{3})(?=[^.:])|(?<==>)(?=.)/u;
const cellGap = 0.8;
/** A billion reais: more is some other number, and sums of less stay exact. */
const largestAmount = 1e11;

export function parseAmount(text: string): number | null {
  const [, sign = '', innerSign = '', whole, cents, mark = ''] = money.exec(text) ?? [];
  if (whole === undefined) return null;
  const amount = Number(whole.replace(/\D/g, '') + cents);
  if (amount > largestAmount) return null;
  return amount > 0 && (/[-(]/.test(sign + innerSign) || mark.includes('-')) ? -amount : amount;
}

type Piece = Pick<Token, 'text' | 'key' | 'amount' | 'hasDigit'>;

const piecesOf = remembered((word): Piece[] => {
  // A typeset minus is a longer dash.
  const plain = word.replace(/^\u2212|^\u2013(?=R\$|[\d.]+,\d\d$)|(?<=,\d\d)[\u2212\u2013]$/, '-');
  const texts = /^\(?R\$\)?:?$/.test(word) ? [] : plain.replace(/^([-+])R\$$/, '$1').split(seam);
  return texts.map((text) => {
    const key = /^[\d.,/-]+$/.test(text) ? text.replace(/\D/g, '') : fold(text).replaceAll(' ', '');
    return { text, key, amount: parseAmount(text), hasDigit: /\d/.test(key) };
  });
});

export function tokensOf(words: readonly Word[]): Token[] {
  const tokens: Token[] = [];
  let before: Word | undefined;
  let opensCell = true;
  for (const word of words) {
    const { baseline, size, font, fenced } = word;
    opensCell ||= !before || fenced || word.left - before.right > cellGap * Math.max(size, before.size);
    before = word;
    const advance = (word.right - word.left) / word.text.length;
    let left = word.left;
    for (const { text, key, amount, hasDigit } of piecesOf(word.text)) {
      const right = left + advance * text.length;
      tokens.push({ text, left, right, baseline, size, font, fenced, opensCell, key, amount, hasDigit });
      if (amount !== null && !opensCell) joinThousands(tokens);
      left = right;
      opensCell = false;
    }
  }
  return tokens;
}

/** `2 100,00` is one amount when it is a cell or a label's value; after other words, the 2 may belong to them. */
function joinThousands(tokens: Token[]): void {
  const [before, thousands, units] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)];
  if (!thousands || !units || !(thousands.opensCell || before?.text.endsWith(':'))) return;
  if (!/^-?[1-9]\d{0,2}$/.test(thousands.text) || !/^\d{3},\d\d\D?$/.test(units.text)) return;
  // A monospaced report may leave a single space between a quantity and its amount.
  if (units.left - thousands.right > 0.4 * units.size) return;
  const text = `${thousands.text}.${units.text}`;
  const whole = { ...thousands, text, key: thousands.key + units.key, amount: parseAmount(text), right: units.right };
  tokens.splice(-2, 2, whole);
}

export interface Span {
  left: number;
  right: number;
}

export const spanOf = (tokens: readonly Span[]): Span => ({
  left: tokens[0]?.left ?? 0,
  right: tokens.at(-1)?.right ?? 0,
});

/** Negative when there is a gap between them. */
export const overlap = (one: Span, other: Span): number =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left);

export function foldedText(tokens: readonly Token[]): string {
  let text = '';
  for (const { key } of tokens) if (key !== '') text = text === '' ? key : `${text} ${key}`;
  return text;
}

export const hasDigit = (token: Token): boolean => token.hasDigit;

export const sameStyle = (one: Word, other: Word): boolean =>
  one.font === other.font && Math.abs(one.size - other.size) < 0.2;

/** Starts a new group at every token for which `opens` holds. */
export function groupTokens(tokens: readonly Token[], opens: (token: Token, before: Token) => boolean): Token[][] {
  const groups: Token[][] = [];
  tokens.forEach((token, at) => {
    const before = tokens[at - 1];
    if (!before || opens(token, before)) groups.push([token]);
    else groups.at(-1)?.push(token);
  });
  return groups;
}

export const cellsOf = (tokens: readonly Token[]): Token[][] => groupTokens(tokens, (token) => token.opensCell);

/** The cells of a row without some of its tokens; a cell also ends where one was left out. */
export function cellsWithout(tokens: readonly Token[], isLeftOut: (token: Token, at: number) => boolean): Token[][] {
  const leftOut = new Set(tokens.filter(isLeftOut));
  if (leftOut.size === tokens.length) return [];
  const cells = groupTokens(tokens, (token, before) => token.opensCell || leftOut.has(token) !== leftOut.has(before));
  return cells.filter(([first]) => first && !leftOut.has(first));
}
