import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { holdersOf } from '../../access/server/index.ts';
import { authorOf, recordAct, recordEvidence } from '../../evidence/server/index.ts';
import { notify, settleNotifications } from '../../notifications/server/index.ts';
import { documentNotices, refuse } from '../locales/server.ts';
import { documentPath, ownDocumentPath } from '../paths.ts';
import { acknowledgementInput, acknowledgementWords, documentPermissions, messageInput } from '../schemas.ts';
import { actOn } from './audit-subjects.ts';
import { subjectOf } from './document-files.ts';
import { typeFinder } from './document-types.ts';
import { changeDocuments, lockDocument } from './scope.ts';
import { acknowledgementStates } from './states.ts';
import type { WorkerDocument } from './tables.ts';
import { tellWorkers, titleInNotice } from './tell-workers.ts';

async function lockToAcknowledge(context: ActorContext, id: string): Promise<WorkerDocument> {
  const document = await lockDocument(context, id);
  if (document.mode !== 'acknowledge') throw refuse('DOCUMENT_NOT_TO_ACKNOWLEDGE');
  if (document.supersededById) throw refuse('DOCUMENT_SUPERSEDED');
  return document;
}

/** Records the first time that its worker opens it, which is all that a document for reading asks. */
export async function markRead(context: ActorContext, id: string): Promise<void> {
  const { now } = context;
  const document = await lockDocument(context, id);
  await settleNotifications(context, ownDocumentPath(id));
  if (document.readAt || document.mode === 'sign') return;
  const settles = document.mode === 'read' && document.state === 'pending';
  await changeDocuments(context, [id], { readAt: now, ...(settles && { state: 'approved', approvedAt: now }) });
  await recordEvidence(context, subjectOf(document), 'read');
  await audit(context, actOn(document, 'worker-document.read'));
}

export async function acknowledge(
  context: ActorContext,
  id: string,
  { sha256, readToEnd }: { sha256: string; readToEnd: boolean },
): Promise<void> {
  const { now, language } = context;
  const document = await lockToAcknowledge(context, id);
  const state = acknowledgementStates.move(document.state, 'acknowledge');
  if (sha256 !== document.sha256) throw refuse('DOCUMENT_DIFFERS');
  if (!readToEnd || !document.readAt) throw refuse('DOCUMENT_NOT_READ');

  await changeDocuments(context, [id], { state, approvedAt: now });
  const details = { words: acknowledgementWords[language], language, readToEnd };
  await recordAct(context, subjectOf(document), await authorOf(context), { type: 'agreed', details });
  await audit(context, actOn(document, 'worker-document.acknowledged'));
}

async function tellHr(context: ActorContext, document: WorkerDocument): Promise<void> {
  const { answer, view, sensitive } = documentPermissions;
  const type = (await typeFinder(context))(document.typeId);
  const holders = await holdersOf(context, 'RH', [answer, view, ...(type.sensitive ? [sensitive] : [])]);
  const values = { name: context.actor.name, title: titleInNotice(document, type) };
  const addressed = holders
    .filter(
      ({ personId, companyIds }) =>
        personId !== document.workerId && (companyIds?.includes(document.companyId) ?? true),
    )
    .map(({ personId }) => ({ personId, values, link: documentPath('rh', document.id) }));
  await notify(context, documentNotices.questioned, addressed);
}

export async function question(context: ActorContext, id: string, message: string): Promise<void> {
  const document = await lockToAcknowledge(context, id);
  await changeDocuments(context, [id], { state: acknowledgementStates.move(document.state, 'question') });
  await recordEvidence(context, subjectOf(document), 'disputed', message);
  await tellHr(context, document);
  await audit(context, actOn(document, 'worker-document.questioned'));
}

async function answer(context: ActorContext, id: string, message: string): Promise<void> {
  const document = await lockToAcknowledge(context, id);
  if (document.workerId === context.actor.personId) throw refuse('DOCUMENT_OWN');
  await changeDocuments(context, [id], { state: acknowledgementStates.move(document.state, 'answer') });
  await recordEvidence(context, subjectOf(document), 'answered', message);
  await tellWorkers(context, documentNotices.answered, [document]);
  await audit(context, actOn(document, 'worker-document.answered'));
}

export const readingRoute = route({
  method: 'POST',
  path: '/worker-documents/:id/reading',
  summary: 'Mark your document as opened. One that is only for reading is then approved',
  access: documentPermissions.acknowledge,
  params: idParams,
  handle: (context, { params }) => markRead(context, params.id),
});

export const acknowledgementRoute = route({
  method: 'POST',
  path: '/worker-documents/:id/acknowledgement',
  summary: 'Acknowledge a document that you have opened and read to the end',
  access: documentPermissions.acknowledge,
  params: idParams,
  body: acknowledgementInput,
  handle: (context, { params, body }) => acknowledge(context, params.id, body),
});

export const questionRoute = route({
  method: 'POST',
  path: '/worker-documents/:id/questions',
  summary: 'Question a document instead of acknowledging it, with a message to HR',
  access: documentPermissions.acknowledge,
  params: idParams,
  body: messageInput,
  handle: (context, { params, body }) => question(context, params.id, body.message),
});

export const answerRoute = route({
  method: 'POST',
  path: '/worker-documents/:id/answers',
  summary: "Answer a worker's question; they then acknowledge the document or ask again",
  access: documentPermissions.answer,
  params: idParams,
  body: messageInput,
  handle: (context, { params, body }) => answer(context, params.id, body.message),
});
