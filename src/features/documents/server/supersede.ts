import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { cancelSignatures, signatureSummaries } from '../../signatures/server/index.ts';
import { refuse } from '../locales/server.ts';
import { ownDocumentPath } from '../paths.ts';
import { documentPermissions, sentShape, supersessionInput } from '../schemas.ts';
import { actOn } from './audit-subjects.ts';
import { changeDocuments, findDocument, lockDocument } from './scope.ts';
import { sendUploads } from './send-documents.ts';
import { isAnothersToSupersede, isMainAdministrator, isOpen } from './states.ts';
import type { WorkerDocument } from './tables.ts';

/** By its request, which ends with the last signature, a moment before the seal and the document's own state. */
async function isFullySigned(context: ActorContext, { signatureRequestId: id }: WorkerDocument): Promise<boolean> {
  return id !== null && found((await signatureSummaries(context, [id])).get(id)).seal !== null;
}

async function requireSupersedable(context: ActorContext, document: WorkerDocument): Promise<WorkerDocument> {
  if (document.supersededById) throw refuse('DOCUMENT_SUPERSEDED');
  if (document.workerId === context.actor.personId) throw refuse('DOCUMENT_OWN');
  if (isAnothersToSupersede(context.actor, document)) throw refuse('DOCUMENT_NOT_THE_SENDER');
  if ((await isFullySigned(context, document)) && !(await isMainAdministrator(context)))
    throw refuse('DOCUMENT_SIGNED');
  return document;
}

async function retire(context: ActorContext, id: string, supersededById: string, reason: string): Promise<void> {
  const { signatureRequestId } = await findDocument(context, id);
  // Signers lock the request and then the document, so this does too.
  if (signatureRequestId) await cancelSignatures(context, [signatureRequestId], reason);
  const document = await requireSupersedable(context, await lockDocument(context, id));
  const lapses = document.mode !== 'sign' && isOpen(document);
  await changeDocuments(context, [id], {
    supersededById,
    supersessionReason: reason,
    ...(lapses && { state: 'cancelled' }),
  });
  if (document.showsRecord) await changeDocuments(context, [supersededById], { showsRecord: true });
  await retractNotifications(context, ownDocumentPath(id));
  await audit(context, { ...actOn(document, 'worker-document.superseded'), after: { supersededById } });
}

export const supersedeRoute = slowRoute({
  method: 'POST',
  path: '/worker-documents/:id/supersession',
  summary: 'Send a document in the place of this one, which stays on file. A signed one takes a main administrator',
  access: documentPermissions.send,
  params: idParams,
  body: supersessionInput,
  response: sentShape,
  status: 201,
  handle: (call, { params: { id }, body }) =>
    sendUploads(call, body, {
      about: id,
      contractsOf: async (context) => [
        (await requireSupersedable(context, await findDocument(context, id))).contractId,
      ],
      afterwards: (context, { documentId }) => retire(context, id, found(documentId), body.reason),
    }),
});
