import { findFileType } from '../file-type.ts';
import { decodeText } from './decode-text.ts';
import { readCsv } from './read-csv.ts';
import type { Sheet } from './sheet.ts';

/** For a spreadsheet that is read outside the imports. Any other kind of file has no sheets. */
export async function openSheets(bytes: Uint8Array, meaningOf: Parameters<typeof readCsv>[1]): Promise<Sheet[]> {
  const type = findFileType(bytes);
  if (type.is === 'zip') return (await import('./read-xlsx.ts')).readXlsx(bytes);
  if (type.is === 'xls') return (await import('./read-xls.ts')).readXls(bytes);
  const content = type.is === 'text' ? decodeText(bytes) : null;
  return content?.trim() ? [readCsv(content, meaningOf)] : [];
}
