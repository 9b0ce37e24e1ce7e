import { eq, inArray, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { found } from '../../../platform/server/refusal.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { requestSignatures, type Settled, type SignatureKind, sealedFilesOf } from '../../signatures/server/index.ts';
import { signatureSigners } from '../../signatures/server/tables.ts';
import { refuse } from '../locales/server.ts';
import type { DocumentDetail } from '../schemas.ts';
import { documentSubjectKind } from './document-files.ts';
import { typeFinder } from './document-types.ts';
import type { PaperToIssue } from './issue-documents.ts';
import { changeDocuments, documentsInScope, isForTakers } from './scope.ts';
import type { Draft } from './store-documents.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';

/** Requests the signatures of the drafts that are for signing, and gives all the drafts, those with their requests. */
export async function startSignatures(
  context: Context,
  batchId: string,
  drafts: readonly Draft[],
  papers: readonly PaperToIssue[],
): Promise<Draft[]> {
  const typeOf = await typeFinder(context);
  const items = drafts.flatMap(({ id, mode, contractId, title, sha256, typeId }, at) => {
    if (mode !== 'sign') return [];
    const { files, pages, alreadySigned = false, signers = null } = found(papers[at]);
    const [file, ...others] = files;
    if (!file || others.length > 0 || pages === undefined) throw refuse('DOCUMENT_ONE_PDF');
    return {
      subject: { kind: documentSubjectKind, id },
      ...{ batchId, contractId, title, fileId: file.fileId, sha256, pages, alreadySigned, signers },
      sensitive: typeOf(typeId).sensitive,
    };
  });
  const requestIds = await requestSignatures(context, items);
  const requestOf = new Map(items.map(({ subject }, at) => [subject.id, requestIds[at]]));
  return drafts.map((draft) => ({ ...draft, signatureRequestId: requestOf.get(draft.id) ?? null }));
}

export async function followSignatures(context: Context, settled: Settled[]): Promise<void> {
  const ours = settled.filter(({ subject }) => subject.kind === documentSubjectKind);
  for (const same of groupBy(ours, ({ state }) => state)) {
    const [{ state }] = same;
    const ids = same.map(({ subject }) => subject.id);
    await changeDocuments(context, ids, { state, approvedAt: state === 'approved' ? context.now : null });
  }
}

export const signedDocuments: SignatureKind = {
  kind: documentSubjectKind,
  sight: (context) =>
    context.db.select({ id: workerDocuments.id }).from(workerDocuments).where(documentsInScope(context)),
  replaced: (context) =>
    context.db
      .select({ id: workerDocuments.id })
      .from(workerDocuments)
      .where(ofCustomer(context, workerDocuments, isNotNull(workerDocuments.supersededById))),
  forTakers: (context) =>
    context.db.select({ id: workerDocuments.id }).from(workerDocuments).where(isForTakers(context)),
};

export const requestIdsOf = (documents: readonly WorkerDocument[]): string[] =>
  documents.flatMap(({ signatureRequestId }) => signatureRequestId ?? []);

/** By document id. For an original that came already signed, this is the separate evidence PDF. */
export async function sealedCopiesOf(
  context: Context,
  documents: readonly WorkerDocument[],
): Promise<Map<string, StoredFile>> {
  const requestIds = requestIdsOf(documents);
  if (requestIds.length === 0) return new Map();
  const sealed = await sealedFilesOf(context, requestIds);
  return new Map(
    documents.flatMap(({ id, signatureRequestId }) => {
      const file = sealed.get(signatureRequestId ?? '');
      return file ? [[id, file] as const] : [];
    }),
  );
}

export async function ownSigningState(
  context: ActorContext,
  { signatureRequestId, workerId, state }: WorkerDocument,
): Promise<DocumentDetail['ownSigningState']> {
  if (!signatureRequestId || workerId !== context.actor.personId) return null;
  const { requestId, personId, calledAt } = signatureSigners;
  const theirs = [eq(requestId, signatureRequestId), eq(personId, workerId), isNotNull(calledAt)];
  const [signer] = await context.db
    .select()
    .from(signatureSigners)
    .where(ofCustomer(context, signatureSigners, ...theirs));
  if (!signer) return null;
  return signer.state === 'pending' && state === 'pending' ? 'to-sign' : 'over';
}

/** For a query on `workerDocuments`. Nobody loses sight of what they signed, refused or are asked to sign. */
export function isHideable(context: Context): SQL<boolean> {
  const { requestId, personId, state } = signatureSigners;
  const theirs = [eq(requestId, workerDocuments.signatureRequestId), eq(personId, workerDocuments.workerId)];
  const signed = ofCustomer(context, signatureSigners, ...theirs, inArray(state, ['signed', 'paper', 'refused']));
  return sql`(${workerDocuments.mode} <> 'sign'
    or (${workerDocuments.state} = 'cancelled' and not exists (select from ${signatureSigners} where ${signed})))`;
}

/** For a query on `workerDocuments`: it is its worker's turn to sign. */
export function waitsForWorkersSignature(context: Context): SQL {
  const { requestId, personId, state } = signatureSigners;
  const theirs = [eq(requestId, workerDocuments.signatureRequestId), eq(personId, workerDocuments.workerId)];
  const turn = ofCustomer(context, signatureSigners, ...theirs, eq(state, 'pending'));
  return sql`(${workerDocuments.state} = 'pending' and exists (select from ${signatureSigners} where ${turn}))`;
}
