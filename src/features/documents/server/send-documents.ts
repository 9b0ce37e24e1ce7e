import { count, eq, min, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { type Call, slowRoute } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { claimAttachments } from '../../attachments/server/index.ts';
import { canonicalJson } from '../../evidence/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  documentPermissions,
  type PaperInput,
  type SendingInput,
  type Sent,
  sendingInput,
  sentShape,
} from '../schemas.ts';
import { requireFittingExpiry, requireUsableType } from './document-types.ts';
import { examineUploads, findUploads } from './examine-uploads.ts';
import { issueDocuments } from './issue-documents.ts';
import { resolveRecipients } from './recipients.ts';
import { seesPay } from './scope.ts';
import { documentSendings, workerDocuments } from './tables.ts';

/** What differs between sending and superseding. */
export interface Errand {
  /** The record in the call's path, which is part of what makes two calls the same. */
  about?: string;
  /** Refuses, or gives the contracts. It is asked before the files are read, and again before writing. */
  contractsOf(context: ActorContext): Promise<string[]>;
  /** In the transaction that issues the documents. */
  afterwards?(context: ActorContext, sent: Sent): Promise<void>;
}

async function sentBefore(context: ActorContext, fingerprint: string): Promise<Sent | undefined> {
  const [sending] = await context.db
    .select({ id: documentSendings.id, documents: count(), first: min(sql`${workerDocuments.id}::text`) })
    .from(documentSendings)
    .innerJoin(
      workerDocuments,
      ofCustomer(context, workerDocuments, eq(workerDocuments.sendingId, documentSendings.id)),
    )
    .where(ofCustomer(context, documentSendings, eq(documentSendings.fingerprint, fingerprint)))
    .groupBy(documentSendings.id);
  return sending && { ...sending, documentId: sending.documents === 1 ? sending.first : null };
}

async function requireCoherent(context: ActorContext, input: PaperInput): Promise<void> {
  const { mode, title, signers, visible } = input;
  requireFittingExpiry(context, await requireUsableType(context, input.typeId), input.expiresOn);
  if (mode !== 'sign' && signers) throw refuse('DOCUMENT_SIGNERS_UNEXPECTED');
  if (mode === 'sign' && visible === false) throw refuse('DOCUMENT_SIGNERS_SEE_IT', { title });
  if (input.showsPay && !seesPay(context.actor)) throw refuseRequest('FORBIDDEN');
}

/**
 * Issues the caller's uploads, stored once, to every contract in one transaction. An upload can be claimed only once, so
 * the same call made again is a repetition, and gets the first one's answer.
 */
export async function sendUploads(call: Call, input: PaperInput, errand: Errand): Promise<Sent> {
  const fingerprint = sha256(canonicalJson({ sender: call.actor.personId, about: errand.about, input }));
  const checked = await call.transaction(async (context) => {
    await takeTurn(context, `sending ${fingerprint}`);
    const earlier = await sentBefore(context, fingerprint);
    if (earlier) return { earlier };
    await errand.contractsOf(context);
    await requireCoherent(context, input);
    return { uploads: await findUploads(context, input.attachmentIds) };
  });
  if (checked.earlier) return checked.earlier;
  const examined = await examineUploads(call, input.mode, checked.uploads);

  return call.transaction(async (context) => {
    await takeTurn(context, `sending ${fingerprint}`);
    const earlier = await sentBefore(context, fingerprint);
    if (earlier) return earlier;
    const contractIds = await errand.contractsOf(context);
    await claimAttachments(context, input.attachmentIds);

    const { title, message, category, signers, typeId, mode, expiresOn, visible, showsPay } = input;
    const files = checked.uploads.map(({ file, contentType }) => ({ fileId: file.id, contentType }));
    const paper = { title, typeId, mode, expiresOn, visible, showsPay, files, ...examined };
    const { sendingId, documents } = await issueDocuments(
      context,
      { title, message, category, signers, fingerprint, origin: 'sent' },
      contractIds.map((contractId) => ({ ...paper, contractId })),
    );
    const documentId = documents.length === 1 ? found(documents[0]).id : null;
    const sent = { id: sendingId, documents: documents.length, documentId };
    await errand.afterwards?.(context, sent);
    return sent;
  });
}

const manyDocuments = 500;

export async function sendDocuments(call: Call, input: SendingInput): Promise<Sent> {
  const sent = await sendUploads(call, input, {
    contractsOf: async (context) =>
      (await resolveRecipients(context, input.recipients)).map(({ contractId }) => contractId),
  });
  if (sent.documents >= manyDocuments) await call.services.database.refreshStatistics();
  return sent;
}

export const sendRoute = slowRoute({
  method: 'POST',
  path: '/document-sendings',
  summary:
    'Send uploaded files to workers, to read, acknowledge or sign, or only file them. Repeating the call sends once',
  access: documentPermissions.send,
  body: sendingInput,
  response: sentShape,
  status: 201,
  handle: (call, { body }) => sendDocuments(call, body),
});
