import type { Readable } from 'node:stream';
import { type Language, text } from '../rules/language.ts';
import { faultColumnName } from './column-targets.ts';
import type { Problem } from './problem.ts';
import type { RejectedRows } from './reading.ts';
import { type ExportSheet, writeXlsx } from './table/write-xlsx.ts';

const sheetName = text('Linhas rejeitadas', 'Rejected rows', 'Filas rechazadas');
const nothingWrong = text(
  'Nada nesta linha: ela faz parte de um holerite com erro em outra.',
  'Nothing in this row: it is part of a payslip with an error in another.',
  'Nada en esta fila: es parte de un recibo con un error en otra.',
);

/** The rejected rows as they were written, each with what is wrong. Once mended, the workbook imports as it is. */
export function writeRejectedRows(rejected: RejectedRows[], problems: Problem[], language: Language): Readable {
  const describe = (positions: number[]): string =>
    positions
      .flatMap((position) => problems[position] ?? [])
      .map(({ column, message }) => (column ? `${column}: ${message[language]}` : message[language]))
      .join(' ') || nothingWrong[language];

  return writeXlsx(
    rejected.map(({ sheet, head, rows }): ExportSheet => {
      const headers = head.at(-1) ?? [];
      // Rows that were rejected before already carry a column of ours, which the new one replaces.
      const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), headers.length);
      const kept = [...Array(width).keys()].filter((at) => !Object.values(faultColumnName).includes(headers[at] ?? ''));
      return {
        name: sheet ?? sheetName[language],
        titleRows: head.slice(0, -1),
        columns: [
          ...kept.map((at) => ({ header: headers[at] ?? '', type: 'text' as const })),
          { header: faultColumnName[language], type: 'text', width: 90 },
        ],
        rows: rows.map((row) => [...kept.map((at) => row.cells[at] ?? ''), describe(row.problems)]),
      };
    }),
  );
}
