import { eq, isNull, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { claimAttachments } from '../../attachments/server/index.ts';
import { paymentReceipts } from './tables.ts';

function linksOf(context: Context, ...conditions: SQL[]): Promise<(typeof paymentReceipts.$inferSelect)[]> {
  return context.db
    .select()
    .from(paymentReceipts)
    .where(ofCustomer(context, paymentReceipts, ...conditions))
    .orderBy(paymentReceipts.id);
}

/** The attachments of a batch as a whole, which only finance may see. */
export async function sharedReceiptIds(context: Context, batchId: string): Promise<string[]> {
  const links = await linksOf(context, eq(paymentReceipts.batchId, batchId), isNull(paymentReceipts.paymentId));
  return links.map(({ attachmentId }) => attachmentId);
}

/** Gives the attachments that are one payment's alone. */
export async function ownReceiptIds(
  context: Context,
  paymentIds: readonly string[],
): Promise<(paymentId: string) => string[]> {
  const links = await linksOf(context, anyOf(paymentReceipts.paymentId, paymentIds));
  const byPayment = groupsByKey(links, ({ paymentId }) => paymentId ?? '');
  return (paymentId) => byPayment.get(paymentId)?.map(({ attachmentId }) => attachmentId) ?? [];
}

export async function addReceipts(
  context: ActorContext,
  batchId: string,
  paymentId: string | null,
  attachmentIds: readonly string[],
): Promise<void> {
  const held = paymentId ? (await ownReceiptIds(context, [paymentId]))(paymentId) : [];
  await claimAttachments(context, [...held, ...attachmentIds], { held });
  await insertMany(
    context,
    paymentReceipts,
    attachmentIds.map((attachmentId) => ({ id: newId(), batchId, paymentId, attachmentId })),
  );
}
