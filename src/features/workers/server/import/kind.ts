import type { WorkerRecord } from '../../../../formats/records.ts';
import type { Context } from '../../../../platform/server/context.ts';
import { type Import, type ImportKind, publishedRecords } from '../../../imports/server/index.ts';
import { importReasons } from '../../locales/server.ts';
import { workerPermissions } from '../../schemas.ts';
import { matchWorkers } from './match.ts';
import type { StagedWorker, WorkerDecision, WorkerPlan } from './plan.ts';
import { publishWorkers } from './publish.ts';
import { undoWorkers } from './undo.ts';

async function publishedRows(context: Context, source: Import, publicationId?: string): Promise<StagedWorker[]> {
  const rows: StagedWorker[] = [];
  for await (const chunk of publishedRecords(context, workersImport, source, publicationId)) rows.push(...chunk);
  return rows;
}

/** The register has no hidden state, so nothing is staged: publishing writes every row in its one transaction. */
export const workersImport: ImportKind<WorkerRecord, WorkerPlan, WorkerDecision> = {
  id: 'workers',
  permission: workerPermissions.import,
  filePermission: workerPermissions.sensitive,
  reasons: importReasons,
  looksAhead: true,
  match: matchWorkers,
  publish: async (context, { id, source }) =>
    publishWorkers(context, source.id, await publishedRows(context, source, id)),
  undo: async (context, source) => undoWorkers(context, source.id, await publishedRows(context, source)),
};
