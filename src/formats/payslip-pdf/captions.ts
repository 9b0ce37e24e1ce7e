import { type Label, means } from './labels.ts';
import { looseCells, type Row, rowMeans } from './rows.ts';
import { cellsOf, overlap, spanOf } from './tokens.ts';

const isOnlyLabels = (row: Row): boolean =>
  row.labels.length > 0 && !row.labels.some((label) => label.points) && looseCells(row).length === 0;

function hasNumberAt(row: Row | undefined, label: Label): boolean {
  const shape = means(label, 'cpf') ? /^\d{11}$/ : /^\d{1,12}$/;
  return cellsOf(row?.tokens ?? []).some(
    (cell) =>
      overlap(spanOf(cell), label) > 0 &&
      cell.every((token) => shape.test(token.key) && token.amount === null && !token.text.includes('/')),
  );
}

/**
 * Some forms print each label under its value, like a caption. That shows where the numbers of the name's row stand
 * above their labels and not under them; the header is then given back with labels and values changing places.
 */
export function withLabelsAbove(header: readonly Row[]): readonly Row[] {
  const at = header.findIndex((row) => rowMeans(row, 'name') && isOnlyLabels(row));
  const numbers = header[at]?.labels.filter((label) => means(label, 'cpf', 'registration', 'code')) ?? [];
  const [above, below] = [header[at - 1], header[at + 1]];
  if (numbers.length === 0 || above?.labels.length !== 0) return header;
  if (!numbers.every((label) => hasNumberAt(above, label) && !hasNumberAt(below, label))) return header;

  const rows = [...header];
  for (const [index, row] of header.entries()) {
    const values = header[index - 1];
    if (values?.labels.length !== 0 || !isOnlyLabels(row)) continue;
    rows[index - 1] = { ...row, baseline: values.baseline };
    rows[index] = { ...values, baseline: row.baseline };
  }
  return rows;
}
