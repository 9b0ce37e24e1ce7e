import type { PriceIndexId } from '../../rules/price-index.ts';
import { UnreadableFile } from '../file-problems.ts';
import { findFileType } from '../file-type.ts';
import type { Place } from '../problem.ts';
import type { Reading } from '../reading.ts';
import { decodeText } from '../table/decode-text.ts';
import { openSheets } from '../table/open-sheets.ts';
import { tableProblems } from '../table/problems.ts';
import type { Sheet } from '../table/sheet.ts';
import { findIndexHeader, type IndexHeader, indexMeaningOf, indexNamedBy, isSgsJson } from './header.ts';
import { indexProblems } from './problems.ts';
import { type Gathered, type IndexValueRecord, readIndexTable } from './read-table.ts';
import { sheetOfSgsJson } from './sgs-json.ts';

export interface IndexReading extends Pick<Reading, 'problems' | 'rejectedCount' | 'columns'> {
  kind: 'index-values';
  /** In file order, each month once. */
  records: IndexValueRecord[];
  /** Banco Central's API names none. */
  named: PriceIndexId[];
}

async function open(bytes: Uint8Array): Promise<Sheet[]> {
  const content = findFileType(bytes).is === 'text' ? decodeText(bytes) : null;
  if (content === null || !isSgsJson(content)) return openSheets(bytes, indexMeaningOf);
  const sheet = sheetOfSgsJson(content);
  if (!sheet) throw new UnreadableFile('DAMAGED_FILE');
  return [sheet];
}

function readUnder(header: IndexHeader, gathered: Gathered): PriceIndexId | null {
  const { sheet, row, labels } = header;
  const placeOf = (at = 0): Place => ({
    ...(sheet.name && { sheet: sheet.name }),
    row: row + 1,
    column: labels[at] ?? '',
  });
  const [percentAt, another] = header.columns('percent');
  if (percentAt === undefined) {
    gathered.problems.push(indexProblems.error('ACCUMULATED_INDEX', placeOf(header.columns('accumulated')[0])));
    return null;
  }
  const label = labels[percentAt] ?? '';
  if (another === undefined) readIndexTable(header, percentAt, gathered);
  else gathered.problems.push(indexProblems.error('SEVERAL_INDEXES', placeOf(another), { other: label }));
  return indexNamedBy(label);
}

function readingOf({ records, problems }: Gathered, named: PriceIndexId[] = []): IndexReading {
  const rejectedCount = problems.filter(({ severity }) => severity === 'error').length;
  return { kind: 'index-values', records: [...records.values()], problems, rejectedCount, columns: [], named };
}

export function readIndexSheets(sheets: Sheet[]): IndexReading {
  const gathered: Gathered = { records: new Map(), problems: [] };
  const headers = sheets.filter(({ hidden }) => !hidden).flatMap((sheet) => findIndexHeader(sheet) ?? []);
  const named = headers.flatMap((header) => readUnder(header, gathered) ?? []);
  if (headers.length === 0) gathered.problems.push(indexProblems.error('NOT_INDEX_VALUES'));
  else if (gathered.records.size + gathered.problems.length === 0)
    gathered.problems.push(tableProblems.warning('NO_DATA'));
  return readingOf(gathered, named);
}

/** The monthly changes of one price index. A bad file gives problems, not a throw. */
export async function readIndexFile(bytes: Uint8Array): Promise<IndexReading> {
  try {
    return readIndexSheets(await open(bytes));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return readingOf({ records: new Map(), problems: [error.problem] });
  }
}
