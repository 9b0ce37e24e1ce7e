import type { Line } from '../pdf/page.ts';
import { findLabels, type Label, meaningsOf, means, phraseOf, startsPhrase } from './labels.ts';
import { cellsOf, cellsWithout, foldedText, hasDigit, overlap, spanOf, type Token, tokensOf } from './tokens.ts';
import type { Meaning } from './vocabulary.ts';

/** A line of a page, with its labels found. */
export interface Row {
  tokens: Token[];
  labels: Label[];
  /** Folded, with single spaces. */
  folded: string;
  hasAmount: boolean;
  baseline: number;
  size: number;
}

export function rowOf(tokens: Token[]): Row {
  return {
    tokens,
    labels: findLabels(tokens),
    folded: foldedText(tokens),
    hasAmount: tokens.some((token) => token.amount !== null),
    baseline: tokens[0]?.baseline ?? 0,
    size: tokens[tokens.length >> 1]?.size ?? 0,
  };
}

/** Lines of nothing but dashes or underscores are rules, not text. */
export function rowsOf(lines: readonly Line[]): Row[] {
  const rows = lines.map((line) => rowOf(tokensOf(line.words))).filter((row) => row.folded !== '');
  rows.forEach((row, at) => {
    const above = rows[at - 1];
    if (above && !above.hasAmount && row.baseline - above.baseline < 1.7 * row.size) joinWrappedLabels(above, row);
    if (above) dropValueLabels(above, row);
  });
  return rows;
}

export const rowMeans = (row: Row, ...meanings: Meaning[]): boolean =>
  row.labels.some((label) => means(label, ...meanings));

/** `Total de` over `Vencimentos` is one label, kept on the lower row, under which its value stands. */
function joinWrappedLabels(above: Row, row: Row): void {
  for (const upper of cellsOf(above.tokens)) {
    const start = phraseOf(upper);
    if (start === '' || !startsPhrase(start) || upper.some((token) => hasDigit(token) || token.text.endsWith(':')))
      continue;
    const lower = cellsOf(row.tokens).find((cell) => overlap(spanOf(cell), spanOf(upper)) > 0);
    const key = lower && start + phraseOf(lower);
    const meanings = key && key !== start && meaningsOf(key);
    if (!lower?.[0] || !upper[0] || !meanings) continue;
    // Two whole labels, each with a value beside it, are a list and not a wrapped label.
    const [top, from] = [above.tokens.indexOf(upper[0]), row.tokens.indexOf(lower[0])];
    const isFigure = ['totalEarnings', 'totalDeductions', 'net', 'inssBase', 'fgtsBase', 'irrfBase'] as const;
    if (meaningsOf(start) && meaningsOf(phraseOf(lower)) && !isFigure.some((meaning) => meanings.has(meaning)))
      continue;

    const to = from + lower.length;
    const left = Math.min(spanOf(upper).left, spanOf(lower).left);
    const right = Math.max(spanOf(upper).right, spanOf(lower).right);
    above.labels = above.labels.filter((label) => label.to <= top || label.from >= top + upper.length);
    row.labels = [
      ...row.labels.filter((label) => label.to <= from || label.from >= to),
      { meanings, key, from, to, left, right, points: false },
    ];
    row.labels.sort((one, other) => one.from - other.from);
  }
}

/** The cells of a row that are neither a label nor run on from one. */
export function looseCells({ tokens, labels }: Row): Token[][] {
  const cells = cellsWithout(tokens, (_token, at) => labels.some((label) => label.from <= at && at < label.to));
  return cells.filter(([first]) => first?.opensCell);
}

/** `Servidor` under `Vínculo` is a value, though elsewhere it announces a name. */
function dropValueLabels(above: Row, row: Row): void {
  if (above.labels.length < 2 || row.labels.length === 0 || above.tokens.some(hasDigit) || looseCells(row).length === 0)
    return;
  const titles = above.labels.filter((label) => means(label, 'other', 'position', 'department', 'sheetType'));
  row.labels = row.labels.filter((label) => {
    const isWholeCell = !label.points && row.tokens[label.to]?.opensCell !== false && !label.key.startsWith('nome');
    const readsAsValue = isWholeCell && means(label, 'name', 'employer', 'other', 'department', 'sheetType');
    return !(readsAsValue && titles.some((title) => overlap(title, label) > 0));
  });
}
