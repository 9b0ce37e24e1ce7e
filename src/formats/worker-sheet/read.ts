import { registrationKey } from '../../rules/identity.ts';
import { columnTargets } from '../column-targets.ts';
import type { WorkerRecord } from '../records.ts';
import { filledCount, isFigure } from '../table/find-header.ts';
import type { Row } from '../table/find-tables.ts';
import type { TableReader } from '../table/table-reader.ts';
import { readWorker } from './read-worker.ts';

export function checkWorkerColumns(reader: TableReader): void {
  for (const { id, name, required } of columnTargets.workers) {
    if (required && !reader.column(id)) reader.reportMissingColumn(name);
  }
}

export function readWorkers(reader: TableReader): WorkerRecord[] {
  const contracts = new Map<string, WorkerRecord>();
  for (const [at, row] of reader.table.rows.entries()) {
    if (row.fault) reader.report('error', row.fault, row);
    else if (isAboutNobody(reader, row) || isFootnote(reader, at)) reader.report('warning', 'SKIPPED_ROW', row);
    else {
      const worker = readWorker(reader, row);
      if (worker) keepOnce(reader, row, worker, contracts);
    }
    reader.rejectIfWrong([row]);
  }
  return [...contracts.values()];
}

/** A sum without a label, or a line that is numbered and nothing else. */
function isAboutNobody(reader: TableReader, row: Row): boolean {
  const filled = row.cells.filter((cell) => cell !== '');
  const hasIdentity = ['cpf', 'name'].some((field) => reader.cell(row, reader.column(field)) !== null);
  return !hasIdentity && filled.length <= 3 && filled.every(isFigure);
}

/** Words alone in their row, which a blank row sets apart from a table of several columns. */
function isFootnote({ table, columns }: TableReader, at: number): boolean {
  const [above, row] = [table.rows[at - 1], table.rows[at]];
  if (!above || !row || row.number === above.number + 1 || columns.length <= 2) return false;
  return filledCount(row.cells) === 1 && !row.cells.some(isFigure);
}

function keepOnce(reader: TableReader, row: Row, worker: WorkerRecord, contracts: Map<string, WorkerRecord>): void {
  const contract = worker.registration === null ? worker.admissionDate : registrationKey(worker.registration);
  const key = `${worker.cpf}|${worker.companyCnpj ?? worker.companyName}|${contract}`;
  const earlier = contracts.get(key);
  if (!earlier) return void contracts.set(key, worker);
  const values = { row: earlier.origin.rows[0] ?? null };
  const isSame = JSON.stringify({ ...worker, origin: null }) === JSON.stringify({ ...earlier, origin: null });
  if (isSame) reader.report('warning', 'DUPLICATE_ROW', row, undefined, values);
  else reader.report('error', 'CONFLICTING_ROWS', row, undefined, values);
}
