import { eq, not, notExists, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { discardAttachments } from '../../attachments/server/index.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { deletedRows } from '../../trash/server/tables.ts';
import { idsOf } from './scope.ts';
import { documentSendingFiles, documentSendings, workerDocumentFiles } from './tables.ts';

/** A file sent to several people is in no one deletion. It goes, with its sending, when the last link to it is purged. */
export async function purgeSharedFiles(context: Context, links: { id: string; fileId: string }[]): Promise<void> {
  const { db } = context;
  const { fileId, sendingId } = documentSendingFiles;
  const live = db
    .select({ id: workerDocumentFiles.id })
    .from(workerDocumentFiles)
    .where(ofCustomer(context, workerDocumentFiles, eq(workerDocumentFiles.fileId, fileId)));
  const inTrash = db
    .select({ id: deletedRows.id })
    .from(deletedRows)
    .where(
      ofCustomer(
        context,
        deletedRows,
        eq(deletedRows.tableName, 'worker_document_files'),
        sql`${deletedRows.data} ->> 'file_id' = ${fileId}::text`,
        not(anyOf(deletedRows.key, idsOf(links))),
      ),
    );
  const theirs = anyOf(fileId, new Set(links.map((link) => link.fileId)));
  const freed = await db
    .delete(documentSendingFiles)
    .where(ofCustomer(context, documentSendingFiles, theirs, notExists(live), notExists(inTrash)))
    .returning({ fileId, sendingId });
  if (freed.length === 0) return;

  const fileIds = freed.map((row) => row.fileId);
  const uploads = await db
    .select({ id: attachments.id })
    .from(attachments)
    .where(ofCustomer(context, attachments, anyOf(attachments.fileId, fileIds)));
  await discardAttachments(context, idsOf(uploads));
  // Only a sending of uploads shares files, and each of its documents has them all: none is left.
  const sendingIds = freed.map((row) => row.sendingId);
  await db
    .delete(documentSendings)
    .where(ofCustomer(context, documentSendings, anyOf(documentSendings.id, sendingIds)));
}
