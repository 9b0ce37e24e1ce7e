import { Readable } from 'node:stream';
import { eq, sql } from 'drizzle-orm';
import type { Caller, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Blob } from '../../../platform/server/files/blob-store.ts';
import { keepFile } from '../../../platform/server/files/files.ts';
import { found, Refusal } from '../../../platform/server/refusal.ts';
import { fold } from '../../../rules/names.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { inspectPdf } from '../../seals/server/index.ts';
import {
  cancelSignatures,
  requestSignatures,
  type Settled,
  type SignatureKind,
} from '../../signatures/server/index.ts';
import { atAssociation } from './association.ts';
import { paperSettled } from './events.ts';
import { findMember, lockMember } from './members.ts';
import type { PaperPlace } from './papers.ts';
import { associationPapers, type Paper } from './tables.ts';

export const paperSignatures: SignatureKind = {
  kind: 'association-paper',
  workerAlone: true,
  confidential: true,
  sight: () => sql`select null::uuid where false`,
  lockSubject: (context, paperId) =>
    atAssociation(context, async (association) => {
      const [paper] = await association.db
        .select({ membershipId: associationPapers.membershipId })
        .from(associationPapers)
        .where(byId(association, associationPapers, paperId));
      if (paper) await lockMember(association, paper.membershipId);
    }),
};

export interface StoredPdf {
  blob: Blob;
  pages: number;
}

/** Outside any transaction: stores the bytes for `work`, and removes them if it refuses. */
export async function withStoredPdf<Result>(
  caller: Caller,
  bytes: Uint8Array,
  work: (pdf: StoredPdf) => Promise<Result>,
): Promise<Result> {
  const { pages } = await inspectPdf(caller, bytes, 'documento.pdf');
  const blob = await caller.services.blobs.put(Readable.from([Buffer.from(bytes)]));
  try {
    return await work({ blob, pages });
  } catch (error) {
    // After any other error the bytes stay: a commit whose answer was lost may have kept them.
    if (error instanceof Refusal) await caller.services.blobs.remove(blob.key);
    throw error;
  }
}

/**
 * The member signs it at their own customer, which can neither follow nor export it. No notice is sent: lead them to
 * `/trabalhador/assinante-requerido/{signatureRequestId}`, and listen to `paperSettled`.
 */
export async function requestPaperSignature(
  association: Context,
  { member, kind, subjectId, title, pdf }: PaperPlace & { title: string; pdf: StoredPdf },
): Promise<Paper> {
  const id = newId();
  const fileName = `${fold(title).replaceAll(' ', '-')}.pdf`;
  const [requestId] = await atCustomer({ ...association, actor: null }, member.memberCustomerId, async (there) => {
    const fileId = await keepFile(there, { ...pdf.blob, name: fileName });
    return requestSignatures(there, [
      {
        ...{ subject: { kind: paperSignatures.kind, id }, contractId: member.contractId, title, signers: null },
        ...{ fileId, sha256: pdf.blob.sha256, pages: pdf.pages, alreadySigned: false, sensitive: true },
      },
    ]);
  });
  const paper: Paper = {
    ...{ customerId: association.customerId, id, membershipId: member.id, kind, subjectId, title, fileName },
    ...{ contentType: 'application/pdf', state: 'unsigned', signatureRequestId: found(requestId), fileId: null },
    ...{ createdAt: association.now, signedAt: null },
  };
  await association.db.insert(associationPapers).values(paper);
  return paper;
}

async function settle(association: Context, id: string, changes: Partial<Paper>): Promise<Paper | undefined> {
  const [paper] = await association.db
    .update(associationPapers)
    .set(changes)
    .where(
      ofCustomer(association, associationPapers, eq(associationPapers.id, id), eq(associationPapers.state, 'unsigned')),
    )
    .returning();
  return paper;
}

/** Under `lockMember`. Does nothing to one that is no longer waiting to be signed. It emits no `paperSettled`. */
export async function cancelPaper(association: Context, paperId: string, reason: string): Promise<Paper | null> {
  const paper = await settle(association, paperId, { state: 'cancelled' });
  if (!paper) return null;
  const { memberCustomerId } = await findMember(association, paper.membershipId);
  await atCustomer({ ...association, actor: null }, memberCustomerId, (there) =>
    cancelSignatures(there, [found(paper.signatureRequestId)], reason),
  );
  return paper;
}

export async function followSignatures(context: Context, settled: readonly Settled[]): Promise<void> {
  for (const { subject, outcome, reason } of settled) {
    if (subject.kind !== paperSignatures.kind || (outcome !== 'approved' && outcome !== 'review')) continue;
    await atAssociation(context, async (association) => {
      const signed = outcome === 'approved';
      const paper = signed
        ? await settle(association, subject.id, { state: 'signed', signedAt: context.now })
        : await cancelPaper(association, subject.id, reason ?? '');
      if (paper) await paperSettled.emit(association, { paper, outcome: signed ? 'signed' : 'declined', reason });
    });
  }
}
