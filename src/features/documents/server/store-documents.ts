import type { Context } from '../../../platform/server/context.ts';
import { chunksOf, insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fold } from '../../../rules/names.ts';
import { termsOn } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { DocumentCategory, DocumentMode, DocumentOrigin } from '../schemas.ts';
import { hashOfFiles } from './document-files.ts';
import { typeFinder } from './document-types.ts';
import { idsOf } from './scope.ts';
import { type WorkerDocument, workerDocumentFiles, workerDocuments } from './tables.ts';
import { scheduleWarnings } from './warn-of-expiry.ts';

/** A paper for one contract's file. */
export interface Paper {
  /** For a caller that has to know it beforehand. */
  id?: string | undefined;
  contractId: string;
  typeId: string;
  title: string;
  /** One to five rows of `files`. An attachment's is its `file.id`, once claimed. */
  files: readonly { fileId: string; contentType: string }[];
  /** By default, `other`. */
  category?: DocumentCategory | undefined;
  expiresOn?: string | null | undefined;
  /** By default, as its type says. One that is for signing starts visible. */
  visible?: boolean | undefined;
  /** It states a salary, and so is closed to managers whose profile does not show pay. */
  showsPay?: boolean | undefined;
  /** It prints bank data or other private parts of the record, and so is closed to staff who may not see records. */
  showsRecord?: boolean | undefined;
}

export type Draft = Omit<WorkerDocument, 'customerId'>;

const rowsAtOnce = 2000;

/** The rows that these papers would be, in their order. Nothing is written. */
export async function draftDocuments(
  context: Context,
  papers: readonly (Paper & { mode: DocumentMode; origin: DocumentOrigin })[],
  sendingId: string | null,
): Promise<Draft[]> {
  const { db, now, actor } = context;
  const contractIds = papers.map(({ contractId }) => contractId);
  const fileIds = papers.flatMap((paper) => paper.files.map(({ fileId }) => fileId));
  const theirContracts = await db
    .select({ id: contracts.id, workerId: contracts.workerId, companyId: contracts.companyId })
    .from(contracts)
    .where(ofCustomer(context, contracts, anyOf(contracts.id, contractIds)));
  const theirFiles = await db
    .select({ id: files.id, name: files.name, sha256: files.sha256 })
    .from(files)
    .where(ofCustomer(context, files, anyOf(files.id, fileIds)));
  const contractOf = new Map(theirContracts.map((contract) => [contract.id, contract]));
  const fileOf = new Map(theirFiles.map((file) => [file.id, file]));
  const terms = await termsOn(context, contractIds, dayOf(now));
  const typeOf = await typeFinder(context);

  return papers.map((paper) => {
    const { contractId, typeId, title, mode, origin } = paper;
    const { workerId, companyId } = found(contractOf.get(contractId));
    const { takerId = null, allocationId = null } = terms.get(contractId) ?? {};
    const { visibleByDefault } = typeOf(typeId);
    return {
      id: paper.id ?? newId(),
      ...{ contractId, workerId, companyId, takerId, allocationId, typeId, title, mode, origin, sendingId },
      foldedTitle: fold(title),
      category: paper.category ?? 'other',
      state: mode === 'filed' ? 'approved' : 'pending',
      visible: mode === 'sign' || (paper.visible ?? visibleByDefault),
      showsPay: paper.showsPay ?? false,
      showsRecord: paper.showsRecord ?? false,
      sha256: hashOfFiles(paper.files.map(({ fileId }) => found(fileOf.get(fileId)))),
      issuedAt: now,
      issuedById: actor?.personId ?? null,
      issuedByName: actor?.name ?? null,
      approvedAt: mode === 'filed' ? now : null,
      expiresOn: paper.expiresOn ?? null,
      ...{ signatureRequestId: null, supersededById: null, supersessionReason: null },
      ...{ readAt: null, remindedAt: null, expiryWarnedAt: null },
    };
  });
}

/** Writes the drafts of these papers, and queues the warnings of those that expire. */
export async function storeDocuments(
  context: Context,
  drafts: readonly Draft[],
  papers: readonly Paper[],
): Promise<void> {
  const links = drafts.flatMap(({ id: documentId }, at) =>
    found(papers[at]).files.map(({ fileId, contentType }, position) => ({
      id: newId(),
      ...{ documentId, fileId, contentType, position },
    })),
  );
  for (const some of chunksOf(drafts, rowsAtOnce)) await insertMany(context, workerDocuments, some);
  for (const some of chunksOf(links, rowsAtOnce)) await insertMany(context, workerDocumentFiles, some);
  const expiring = drafts.filter(({ expiresOn }) => expiresOn !== null);
  if (expiring.length > 0) await scheduleWarnings(context, anyOf(workerDocuments.id, idsOf(expiring)));
}
