import { eq } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { claimAttachments, discardAttachments } from '../../attachments/server/index.ts';
import { handInAttachments } from './tables.ts';

const { handInId, attachmentId } = handInAttachments;

export function attachmentLinksOf(
  context: Context,
  ids: readonly string[],
): Promise<{ handInId: string; attachmentId: string }[]> {
  return context.db
    .select({ handInId, attachmentId })
    .from(handInAttachments)
    .where(ofCustomer(context, handInAttachments, anyOf(handInId, ids)))
    .orderBy(handInAttachments.id);
}

export async function attachmentIdsOf(context: Context, ...ids: string[]): Promise<string[]> {
  return (await attachmentLinksOf(context, ids)).map((link) => link.attachmentId);
}

/** From now on it has these: some that it had, and the actor's new uploads. The others are discarded. */
export async function setAttachments(context: ActorContext, id: string, ids: readonly string[]): Promise<void> {
  const held = await attachmentIdsOf(context, id);
  await claimAttachments(context, ids, { held });
  await context.db.delete(handInAttachments).where(ofCustomer(context, handInAttachments, eq(handInId, id)));
  await insertMany(
    context,
    handInAttachments,
    ids.map((one) => ({ id: newId(), handInId: id, attachmentId: one })),
  );
  await discardAttachments(
    context,
    held.filter((one) => !ids.includes(one)),
  );
}
