import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Blob } from '../../../platform/server/files/blob-store.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { ownDocumentPath } from '../../documents/paths.ts';
import { issueDocuments } from '../../documents/server/index.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import type { Batch } from './claim-batch.ts';
import { type KitDocument, type KitIssue, kitDocuments } from './tables.ts';

export interface Drawn {
  row: KitDocument;
  blob: Blob;
  pages: number;
}

/** For each worker who is called to sign at once, the first of their other documents. */
function besideSigning<Paper extends Pick<KitDocument, 'contractId' | 'mode'>>(
  { signers }: KitIssue,
  papers: Paper[],
): Paper[] {
  if (signers?.ordered && signers.workerPosition > 0) return [];
  return groupBy(papers, ({ contractId }) => contractId)
    .filter((theirs) => theirs.some(({ mode }) => mode === 'sign'))
    .flatMap((theirs) => theirs.find(({ mode }) => mode !== 'sign') ?? []);
}

/** Makes these PDFs their workers' documents. The caller has locked their rows. */
export async function deliver(context: ActorContext, { issue, lead }: Batch, drawn: readonly Drawn[]): Promise<void> {
  const made = drawn.map((one) => ({ ...one, fileId: newId(), documentId: newId() }));
  const nameOf = ({ title }: KitDocument): string => `${title.replace(/[\\/:*?"<>|]/g, '-')}.pdf`;
  await insertMany(
    context,
    files,
    made.map(({ row, blob, fileId }) => ({ ...blob, id: fileId, name: nameOf(row), createdAt: context.now })),
  );
  const papers = made.map(({ row: { contractId, typeId, title, mode, showsPay }, pages, fileId, documentId }) => ({
    ...{ id: documentId, contractId, typeId, title, mode, showsPay, pages, visible: true },
    files: [{ fileId, contentType: 'application/pdf' }],
  }));

  // The call to sign is the kit's one notice. A sending tells a worker once, of the first thing to read: that is taken back.
  const { title, category, signers } = issue;
  const sending = { id: lead.sendingId, origin: 'template' as const, title, category, signers };
  const first = besideSigning(issue, papers);
  await issueDocuments(context, sending, first);
  await issueDocuments(
    context,
    sending,
    papers.filter((paper) => !first.includes(paper)),
  );
  await retractNotifications(
    context,
    first.map(({ id }) => ownDocumentPath(id)),
  );

  const issued = made.map(({ row: { id }, documentId }) => ({
    id,
    state: 'issued' as const,
    documentId,
    blobKey: null,
  }));
  await updateMany(context, kitDocuments, issued);
}
