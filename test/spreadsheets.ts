import { type BookType, utils, type WorkSheet, write } from '@e965/xlsx';
import { readFile } from '../src/formats/read-file.ts';
import type { Reading, ReadOptions } from '../src/formats/reading.ts';

export const ana = '529.982.247-25';
export const bruno = '111.444.777-35';
export const carla = '012.345.678-90';
export const digits = (masked: string): string => masked.replace(/\W/g, '');

export function readLines(lines: string[], options?: ReadOptions): Promise<Reading> {
  return readFile(Buffer.from(`${lines.join('\r\n')}\r\n`), options);
}

export function aSheet(rows: unknown[][], merges: string[] = []): WorkSheet {
  return { ...utils.aoa_to_sheet(rows), '!merges': merges.map((range) => utils.decode_range(range)) };
}

/** Written by a library of its own, so that our reader is not checked only against our writer. */
export function aWorkbook(sheets: Record<string, WorkSheet>, bookType: BookType = 'xlsx', Workbook = {}): Buffer {
  return write(
    { SheetNames: Object.keys(sheets), Sheets: sheets, Workbook },
    { type: 'buffer', bookType, bookSST: true },
  );
}

/** `error INVALID_CPF 3 CPF`: severity, code, row and column. */
export function problemsOf({ problems }: Reading): string[] {
  return problems.map(({ severity, code, row, column }) => [severity, code, row, column].filter(Boolean).join(' '));
}
