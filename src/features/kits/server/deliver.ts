import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Blob } from '../../../platform/server/files/blob-store.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { issueDocuments } from '../../documents/server/index.ts';
import type { Batch } from './claim-batch.ts';
import { type KitDocument, type KitIssue, kitDocuments } from './tables.ts';

export interface Drawn {
  row: KitDocument;
  blob: Blob;
  pages: number;
}

/** The contracts whose worker is called to sign at once. That call is the kit's one notice. */
function calledToSign({ signers }: KitIssue, drawn: readonly Drawn[]): Set<string> {
  if (signers?.ordered && signers.workerPosition > 0) return new Set();
  return new Set(drawn.filter(({ row }) => row.mode === 'sign').map(({ row }) => row.contractId));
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
  const called = calledToSign(issue, drawn);
  const papers = made.map(({ row, pages, fileId, documentId }) => {
    const { contractId, typeId, title, mode, showsPay, showsRecord } = row;
    return {
      ...{ id: documentId, contractId, typeId, title, mode, showsPay, showsRecord, pages, visible: true },
      files: [{ fileId, contentType: 'application/pdf' }],
      quietly: called.has(contractId),
    };
  });
  const { title, category, signers } = issue;
  await issueDocuments(context, { id: lead.sendingId, origin: 'template', title, category, signers }, papers);

  const issued = made.map(({ row: { id }, documentId }) => ({
    id,
    state: 'issued' as const,
    documentId,
    blobKey: null,
  }));
  await updateMany(context, kitDocuments, issued);
}
