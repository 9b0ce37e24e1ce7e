import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { keepFile, type NamedBlob } from '../../../platform/server/files/files.ts';
import type { Services } from '../../../platform/server/services.ts';
import { refuse } from '../locales/server.ts';
import { type Attachment, attachmentLimits } from '../schemas.ts';
import { checkContent } from './check-content.ts';
import { requireDistinct } from './claim-attachments.ts';
import { attachmentsByIds } from './find-attachments.ts';
import { attachments } from './tables.ts';

export interface CheckedUpload {
  blob: NamedBlob;
  contentType: string;
}

/** Reads bytes that are already in the store, so call it outside any transaction. */
export async function checkUpload(services: Services, blob: NamedBlob): Promise<CheckedUpload> {
  const { name, contentType } = checkContent(blob.name, await services.blobs.read(blob.key));
  return { blob: { ...blob, name }, contentType };
}

export async function insertAttachment(
  context: Context,
  { blob, contentType }: CheckedUpload,
  uploaderId: string | null,
): Promise<Attachment> {
  const [id, fileId] = [newId(), await keepFile(context, blob)];
  await context.db.insert(attachments).values({ customerId: context.customerId, id, fileId, contentType, uploaderId });
  return { id, name: blob.name, size: blob.size, contentType };
}

/** Gives an upload straight to a record that already has `held`, for an uploader who is no person here, such as a guest. */
export async function holdAttachment(
  context: Context,
  upload: CheckedUpload,
  held: readonly string[],
): Promise<Attachment> {
  const most = attachmentLimits.files;
  if (held.length >= most) throw refuse('TOO_MANY_ATTACHMENTS', { most, count: held.length + 1 });
  const attachment = await insertAttachment(context, upload, null);
  requireDistinct(await attachmentsByIds(context, [...held, attachment.id]));
  return attachment;
}

/** Ends them as attachments and leaves their files, which another record has taken. The owner deletes its links first. */
export async function releaseAttachments(context: Context, ids: readonly string[]): Promise<void> {
  await context.db.delete(attachments).where(ofCustomer(context, attachments, anyOf(attachments.id, ids)));
}
