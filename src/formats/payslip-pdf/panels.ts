import type { Line } from '../pdf/page.ts';
import { means } from './labels.ts';
import { looseCells, type Row, rowsOf } from './rows.ts';
import { foldedText } from './tokens.ts';

const narrowestPayslip = 120;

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

/** The distance across the page at which at least two things that a payslip has only once appear again. */
function strideOf(rows: readonly Row[]): number | null {
  const places = new Map<string, number[]>();
  for (const { key, left } of rows.flatMap(marksOf)) places.set(key, [...(places.get(key) ?? []).slice(-20), left]);
  const strides = [...places.values()].flatMap((lefts) => {
    const first = Math.min(...lefts);
    const further = lefts.filter((left) => left > first + narrowestPayslip);
    return further.length > 0 ? Math.min(...further) - first : [];
  });
  return (
    strides.find((stride, at) => strides.some((other, index) => index !== at && Math.abs(other - stride) < 3)) ?? null
  );
}

function marksOf(row: Row): { key: string; left: number }[] {
  const once = row.labels.filter((label) =>
    means(label, 'name', 'net', 'earning', 'totalEarnings', 'employerId', 'admission'),
  );
  // Boxes for the employer and the worker, side by side, each have a `Nome`.
  const labels = once.filter((label) => !/^nome(completo)?$/.test(label.key));
  const texts = row.hasAmount
    ? []
    : looseCells(row).map((cell) => ({ key: foldedText(cell), left: cell[0]?.left ?? 0 }));
  return [...labels, ...texts.filter(({ key }) => key.length >= 12)];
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
