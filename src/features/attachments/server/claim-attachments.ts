import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { refuse } from '../locales/server.ts';
import { type Attachment, attachmentLimits } from '../schemas.ts';
import { attachmentsByIds, present, type StoredAttachment, unclaimedBy } from './find-attachments.ts';
import { attachments } from './tables.ts';

interface ClaimOptions {
  /** When amending: the ids that the record already has. They count towards the limits, and need no claiming. */
  held?: readonly string[];
}

export function requireDistinct(stored: StoredAttachment[]): void {
  for (const [at, { file }] of stored.entries()) {
    const first = stored.slice(0, at).find((earlier) => earlier.file.sha256 === file.sha256);
    if (first) throw refuse('ATTACHMENT_REPEATED', { name: file.name, first: first.file.name });
  }
}

/** Hands the actor's own uploads to a record, which links to them in the same transaction. */
export async function claimAttachments(
  context: ActorContext,
  ids: readonly string[],
  { held = [] }: ClaimOptions = {},
): Promise<Attachment[]> {
  const most = attachmentLimits.files;
  if (ids.length > most) throw refuse('TOO_MANY_ATTACHMENTS', { most, count: ids.length });
  if (ids.length === 0) return [];
  // One statement finds and takes them, so that two forms sent at once cannot both have a file.
  const taken = await context.db
    .update(attachments)
    .set({ uploaderId: null })
    .where(ofCustomer(context, attachments, anyOf(attachments.id, ids), unclaimedBy(context)))
    .returning({ id: attachments.id });
  const absent = ids.findIndex((id) => !held.includes(id) && !taken.some((one) => one.id === id));
  if (absent >= 0) throw refuse('ATTACHMENT_NOT_FOUND', { position: absent + 1 });

  const stored = await attachmentsByIds(context, ids);
  requireDistinct(stored);
  return stored.map(present);
}
