import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { NamedBlob } from '../../../platform/server/files/files.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { claimAttachments } from './claim-attachments.ts';
import { attachmentsByIds } from './find-attachments.ts';
import { attachments } from './tables.ts';

/** Claims uploads for a record at another customer. This one keeps no row of them: the caller must keep the bytes. */
export async function surrenderAttachments(
  context: ActorContext,
  ids: readonly string[],
): Promise<{ blob: NamedBlob; contentType: string }[]> {
  await claimAttachments(context, ids);
  const stored = await attachmentsByIds(context, ids);
  const fileIds = stored.map(({ file }) => file.id);
  await context.db.delete(attachments).where(ofCustomer(context, attachments, anyOf(attachments.id, ids)));
  await context.db.delete(files).where(ofCustomer(context, files, anyOf(files.id, fileIds)));
  return stored.map(({ file: { key, name, size, sha256 }, contentType }) => ({
    blob: { key, name, size, sha256 },
    contentType,
  }));
}
