import { once } from 'node:events';
import { and, eq } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { type Call, type FileReply, idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import { evidenceShape } from '../../evidence/schemas.ts';
import { readEvidence } from '../../evidence/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type DocumentDetail, documentDetailShape, documentFileParams, documentPermissions } from '../schemas.ts';
import { auditReading } from './audit-subjects.ts';
import { type DocumentFile, filesOfDocuments, hashOfFiles, subjectOf } from './document-files.ts';
import { messagesOfDocuments } from './messages.ts';
import { presentDocuments } from './present.ts';
import { documentsInScope, findDocument } from './scope.ts';
import { ownSigningState, sealedCopiesOf } from './signing.ts';
import { documentSendings, type WorkerDocument, workerDocuments } from './tables.ts';

const access = documentPermissions.view;

async function showDocument(context: ActorContext, id: string): Promise<DocumentDetail> {
  const { db } = context;
  const document = await findDocument(context, id);
  const { sendingId, showsPay, supersededById } = document;
  await auditReading(context, document, 'viewed');
  const [sending] = sendingId
    ? await db
        .select()
        .from(documentSendings)
        .where(byId(context, documentSendings, sendingId))
    : [];
  const [earlier] = await db
    .select({ id: workerDocuments.id })
    .from(workerDocuments)
    .where(and(documentsInScope(context), eq(workerDocuments.supersededById, id)));
  const reachesNewer =
    supersededById !== null &&
    (await db.$count(workerDocuments, and(documentsInScope(context), eq(workerDocuments.id, supersededById)))) > 0;
  return {
    ...found((await presentDocuments(context, [document]))[0]),
    showsPay,
    message: sending?.message ?? null,
    messages: (await messagesOfDocuments(context, [id])).get(id) ?? [],
    sealed: (await sealedCopiesOf(context, [document])).has(id),
    ownSigningState: await ownSigningState(context, document),
    supersedesId: earlier?.id ?? null,
    supersessionReason: reachesNewer ? document.supersessionReason : null,
  };
}

type Served = Pick<DocumentFile, 'file' | 'contentType'>;
type Chooser = (context: Context, document: WorkerDocument, files: Served[]) => Promise<Served | undefined>;

async function download(call: Call, id: string, choose: Chooser): Promise<FileReply> {
  const { file, contentType } = await call.transaction(async (context) => {
    const document = await findDocument(context, id);
    const chosen = found(await choose(context, document, (await filesOfDocuments(context, [id])).get(id) ?? []));
    await auditReading(context, document, 'downloaded');
    return chosen;
  });
  const body = call.services.blobs.stream(file.key);
  try {
    await once(body, 'readable');
  } catch (error) {
    call.services.log.error({ err: error }, 'A stored document could not be read');
    throw refuse('DOCUMENT_FILE_LOST', { name: file.name });
  }
  return { name: file.name, contentType, body };
}

export const showDocumentRoute = route({
  method: 'GET',
  path: '/worker-documents/:id',
  summary: "One document, with its questions and answers. Another person's reading shows in the worker's trail",
  access,
  params: idParams,
  response: documentDetailShape,
  handle: (context, { params }) => showDocument(context, params.id),
});

export const downloadFileRoute = slowRoute({
  method: 'GET',
  path: '/worker-documents/:id/files/:fileId',
  summary: "One of a document's files, byte for byte as it was issued",
  access,
  params: documentFileParams,
  response: 'file',
  handle: (call, { params: { id, fileId } }) =>
    download(call, id, async (_context, _document, files) => files.find(({ file }) => file.id === fileId)),
});

export const downloadPdfRoute = slowRoute({
  method: 'GET',
  path: '/worker-documents/:id/pdf',
  summary: "A document's sealed PDF once there is one, and until then the first PDF among its files",
  access,
  params: idParams,
  response: 'file',
  handle: (call, { params: { id } }) =>
    download(call, id, async (context, document, files) => {
      const contentType = 'application/pdf';
      const file = (await sealedCopiesOf(context, [document])).get(id);
      return file ? { file, contentType } : files.find((one) => one.contentType === contentType);
    }),
});

export const evidenceRoute = slowRoute({
  method: 'GET',
  path: '/worker-documents/:id/evidence',
  summary: 'The signed chain of its reading and acknowledgement, checked just now against the stored files',
  access,
  params: idParams,
  response: evidenceShape,
  async handle(call, { params: { id } }) {
    const stored = await call.transaction(async (context) => {
      await findDocument(context, id);
      return (await filesOfDocuments(context, [id])).get(id) ?? [];
    });
    const hashed: { name: string; sha256: string }[] = [];
    for (const { file } of stored) {
      // A lost file is evidence that no longer holds, which is what the caller is asking.
      const bytes = await call.services.blobs.read(file.key).catch(() => '');
      hashed.push({ name: file.name, sha256: sha256(bytes) });
    }
    return call.transaction(async (context) => {
      const document = await findDocument(context, id);
      await auditReading(context, document, 'evidence-viewed');
      const evidence = await readEvidence(context, { ...subjectOf(document), sha256: hashOfFiles(hashed) });
      return { ...evidence, intact: evidence.intact && evidence.documentSha256 === document.sha256 };
    });
  },
});
