import { eq } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { findFile, keepFile, type NamedBlob, type StoredFile } from '../../../platform/server/files/files.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Text } from '../../../rules/language.ts';
import { surrenderAttachments } from '../../attachments/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { sealedFileOf } from '../../signatures/server/index.ts';
import { atAssociation } from './association.ts';
import { associationPapers, type Membership, type Paper } from './tables.ts';

/** A sort of paper that the association's documents screen lists. */
export interface PaperKind {
  /** Stored, so it never changes. */
  kind: string;
  name: Text;
  /** What staff need to see it, on top of `association.papers`. */
  permission?: Permission;
}
export const paperKinds = new Slot<PaperKind>();

export interface PaperPlace {
  member: Membership;
  kind: string;
  subjectId: string;
}

export async function filePaper(
  association: Context,
  { member, kind, subjectId }: PaperPlace,
  { blob, contentType }: { blob: NamedBlob; contentType: string },
): Promise<Paper> {
  const paper: Paper = {
    ...{ customerId: association.customerId, id: newId(), membershipId: member.id, kind, subjectId },
    ...{ title: blob.name, fileName: blob.name, contentType, state: 'filed', signatureRequestId: null },
    ...{ fileId: await keepFile(association, blob), createdAt: association.now, signedAt: null },
  };
  await association.db.insert(associationPapers).values(paper);
  return paper;
}

/** Moves the actor's uploads to the association, so that their employer keeps nothing of them. Call it at either. */
export async function fileAttachments(
  context: ActorContext,
  place: PaperPlace,
  attachmentIds: readonly string[],
): Promise<Paper[]> {
  const { actor } = context;
  const uploads = await atCustomer(context, actor.customerId, (own) =>
    surrenderAttachments({ ...own, actor }, attachmentIds),
  );
  return atAssociation(context, async (association) => {
    const papers: Paper[] = [];
    for (const upload of uploads) papers.push(await filePaper(association, place, upload));
    return papers;
  });
}

/** Oldest first. It checks nobody's rights. */
export function papersOf(association: Context, subjectIds: Iterable<string>, kind?: string): Promise<Paper[]> {
  const ofKind = kind ? eq(associationPapers.kind, kind) : undefined;
  return association.db
    .select()
    .from(associationPapers)
    .where(ofCustomer(association, associationPapers, anyOf(associationPapers.subjectId, subjectIds), ofKind))
    .orderBy(associationPapers.id);
}

/** The file that was filed, or the sealed copy of one that was signed. */
export async function fileOfPaper(
  association: Context,
  paper: Paper,
  memberCustomerId: string,
): Promise<StoredFile | null> {
  const { fileId, signatureRequestId } = paper;
  if (fileId) return findFile(association, fileId);
  if (!signatureRequestId || paper.state !== 'signed') return null;
  return atCustomer(association, memberCustomerId, (there) => sealedFileOf(there, signatureRequestId));
}
