import { buffer } from 'node:stream/consumers';
import { writeCsv } from '../../../formats/table/write-csv.ts';

export function csvOf({ columns, rows }: { columns: { header: string }[]; rows: string[][] }): Promise<Buffer> {
  const asText = columns.map(({ header }) => ({ header, type: 'text' as const }));
  return buffer(writeCsv(asText, rows));
}
