import type { Line } from '../pdf/page.ts';
import { means } from './labels.ts';
import { type Row, rowsOf } from './rows.ts';
import { cellsOf, foldedText } from './tokens.ts';
import { wordings } from './vocabulary.ts';

/** The rows of a page, or of each of its columns when it has payslips side by side. */
export function panelsOf(lines: readonly Line[]): Row[][] {
  const rows = rowsOf(lines);
  const stride = strideOf(rows);
  const gutter = stride === null ? null : findGutter(lines, stride);
  if (gutter === null) return [rows];
  const keep = (onLeft: boolean): Line[] =>
    lines
      .map((line) => ({ ...line, words: line.words.filter((word) => word.left < gutter === onLeft) }))
      .filter((line) => line.words.length > 0);
  return [rowsOf(keep(true)), ...panelsOf(keep(false))];
}

/** The distance at which things that a payslip has only once appear again on the same row. */
function strideOf(rows: readonly Row[]): number | null {
  const strides: number[] = [];
  for (const row of rows) {
    const once = row.labels.filter((label) =>
      means(label, 'name', 'net', 'earning', 'totalEarnings', 'cpf', 'employerId', 'admission'),
    );
    const titles = (wordings.title.test(row.folded) ? cellsOf(row.tokens) : []).filter((cell) =>
      wordings.title.test(foldedText(cell)),
    );
    const marks = [...once, ...titles.map((cell) => ({ key: 'title', left: cell[0]?.left ?? 0 }))];
    for (const mark of marks) {
      const again = marks.find((other) => other.key === mark.key && other.left > mark.left + 120);
      // Boxes for the employer and the worker, side by side, each have a name and a CPF.
      if (again) strides.push(...(/^(nome|nomecompleto|cpf)$/.test(mark.key) ? [] : [again.left - mark.left]));
    }
  }
  return strides.length >= 2 ? (strides.sort((one, other) => one - other)[strides.length >> 1] ?? null) : null;
}

/** The x, about one stride from the left margin, that cuts through the fewest words. */
function findGutter(lines: readonly Line[], stride: number): number | null {
  const words = lines.flatMap((line) => line.words);
  const expected = words.reduce((least, word) => Math.min(least, word.left), Number.POSITIVE_INFINITY) + stride;
  let best: { x: number; cut: number } | null = null;
  for (let x = expected - 1; x > expected - 40; x -= 2) {
    const cut = words.filter((word) => word.left < x && word.right > x - 4).length;
    if (!best || cut < best.cut) best = { x, cut };
  }
  return best && best.cut <= 2 ? best.x : null;
}
