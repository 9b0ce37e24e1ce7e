import type { Problem } from '../problem.ts';
import type { RejectedRows } from '../reading.ts';
import { textOf } from './sheet.ts';
import type { TableReader } from './table-reader.ts';
import { factsOf } from './title-facts.ts';

/** The rows that gave no record, apart for each month or company that a title gave them. */
export function rejectedRowsOf(reader: TableReader, positions: Map<Problem, number>): RejectedRows[] {
  const { sheet, header } = reader.table;
  // Merges are not kept, so each column repeats its group's label, and a dash says that it has none.
  const groupRows = header.groups.some(Boolean)
    ? [header.groups.map((group, at) => group || (header.groups[at - 1] ? '-' : ''))]
    : [];
  const byTitles = new Map<string, RejectedRows>();
  for (const rows of reader.rejections) {
    const titles = rows[0] ? factsOf(rows[0].section).lines : [];
    const key = titles.join('\n');
    const rejected = byTitles.get(key) ?? {
      sheet,
      head: [...titles.map((title) => [title]), ...groupRows, header.labels],
      rows: [],
    };
    byTitles.set(key, rejected);
    for (const row of rows) {
      const problems = (reader.errorsOf.get(row) ?? []).flatMap((problem) => positions.get(problem) ?? []);
      rejected.rows.push({ row: row.number, cells: row.cells.map(textOf), problems });
    }
  }
  return [...byTitles.values()];
}
