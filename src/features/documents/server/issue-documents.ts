import { and } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { fold } from '../../../rules/names.ts';
import type { Signers } from '../../signatures/schemas.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { documentNotices } from '../locales/server.ts';
import type { DocumentCategory, DocumentMode, DocumentOrigin } from '../schemas.ts';
import { requireUsableType } from './document-types.ts';
import { startSignatures } from './signing.ts';
import { type Draft, draftDocuments, type Paper, storeDocuments } from './store-documents.ts';
import { documentSendingFiles, documentSendings } from './tables.ts';
import { tellWorkers } from './tell-workers.ts';

export interface Sending {
  /** Give the same one to issue a sending in several transactions: each worker is still told once. */
  id?: string | undefined;
  title: string;
  /** Shown to the worker above each of its documents. */
  message?: string | null | undefined;
  origin: DocumentOrigin;
  /** For the items that have none of their own. */
  category?: DocumentCategory | undefined;
  /** Who signs beside the worker, for the items that name nobody. */
  signers?: Signers | null | undefined;
  fingerprint?: string | undefined;
}

export interface PaperToIssue extends Paper {
  mode: DocumentMode;
  /** For signing, which takes one PDF: what `inspectPdf` said of it. */
  pages?: number | undefined;
  alreadySigned?: boolean | undefined;
  signers?: Signers | null | undefined;
  /** No notice, for one to read or acknowledge whose worker is told in another way. */
  quietly?: boolean | undefined;
}

export interface Issued {
  sendingId: string;
  /** In the order of the items. */
  documents: Draft[];
}

async function requireReach(context: ActorContext, items: readonly PaperToIssue[]): Promise<void> {
  const contractIds = new Set(items.map(({ contractId }) => contractId));
  const reached = and(contractsInScope(context.actor), anyOf(contracts.id, contractIds));
  if ((await context.db.$count(contracts, reached)) < contractIds.size) throw refuseRequest('NOT_FOUND');
  for (const typeId of new Set(items.map((item) => item.typeId))) await requireUsableType(context, typeId);
}

async function holdSharedFiles(context: Context, sendingId: string, items: readonly Paper[]): Promise<void> {
  const uses = items.flatMap((item) => item.files);
  const shared = groupBy(uses, ({ fileId }) => fileId).filter((same) => same.length > 1);
  await insertNew(
    context,
    documentSendingFiles,
    shared.map(([{ fileId }]) => ({ id: newId(), sendingId, fileId })),
  );
}

/**
 * Issues documents whose files are already stored, in the caller's transaction, so that nothing shows or notifies before
 * it commits. It checks the actor's scope and the types; the permission is the caller's to check.
 */
export async function issueDocuments(
  context: ActorContext,
  sending: Sending,
  items: readonly PaperToIssue[],
): Promise<Issued> {
  const { id: sendingId = newId(), title, message = null, fingerprint = null, origin } = sending;
  if (items.length === 0) return { sendingId, documents: [] };
  await requireReach(context, items);
  const sender = { senderName: context.actor.name, sentAt: context.now };
  await insertNew(context, documentSendings, [
    { id: sendingId, title, foldedTitle: fold(title), message, fingerprint, ...sender },
  ]);

  const papers = items.map((item) => ({
    ...item,
    origin,
    category: item.category ?? sending.category,
    signers: item.signers ?? sending.signers,
  }));
  const documents = await startSignatures(context, sendingId, await draftDocuments(context, papers, sendingId), papers);
  await storeDocuments(context, documents, papers);
  await holdSharedFiles(context, sendingId, papers);

  const toRead = documents.filter(({ mode }, at) => (mode === 'read' || mode === 'acknowledge') && !items[at]?.quietly);
  await tellWorkers(context, documentNotices.received, toRead, `document-sending:${sendingId}`);
  const [company, ...others] = new Set(documents.map(({ companyId }) => companyId));
  await audit(context, {
    action: 'document-sending.made',
    subjectId: sendingId,
    companyId: others.length === 0 ? company : null,
    after: { documents: documents.length },
  });
  return { sendingId, documents };
}
