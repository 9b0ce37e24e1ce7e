import { once } from 'node:events';
import { eq } from 'drizzle-orm';
import type { Caller, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { findFile, type StoredFile } from '../../../platform/server/files/files.ts';
import { files } from '../../../platform/server/files/tables.ts';
import type { FileReply } from '../../../platform/server/http/route.ts';
import { refuse } from '../locales/server.ts';
import { type SignatureRequest, signaturePapers, signatureRequests } from './tables.ts';

export type Copy = 'original' | 'sealed';

function stemOf({ foldedTitle }: SignatureRequest): string {
  return [...foldedTitle].slice(0, 50).join('').trim().replaceAll(' ', '-') || 'documento';
}

export const originalNameOf = (request: SignatureRequest): string => `${stemOf(request)}.pdf`;

export const sealedNameOf = (request: SignatureRequest): string =>
  `${stemOf(request)}-${request.alreadySigned ? 'evidencias' : 'selado'}.pdf`;

/** By request. It checks nobody's rights. */
export async function sealedFilesOf(context: Context, requestIds: readonly string[]): Promise<Map<string, StoredFile>> {
  const rows = await context.db
    .select({ id: signatureRequests.id, file: files })
    .from(signatureRequests)
    .innerJoin(files, ofCustomer(context, files, eq(files.id, signatureRequests.sealedFileId)))
    .where(ofCustomer(context, signatureRequests, anyOf(signatureRequests.id, requestIds)));
  return new Map(rows.map(({ id, file }) => [id, file]));
}

export async function sealedFileOf(context: Context, requestId: string): Promise<StoredFile | null> {
  return (await sealedFilesOf(context, [requestId])).get(requestId) ?? null;
}

/** The originals and sealed copies of these requests, by file. */
export async function filesOf(
  context: Context,
  requests: readonly SignatureRequest[],
): Promise<Map<string, StoredFile>> {
  const ids = requests.flatMap(({ fileId, sealedFileId }) => (sealedFileId ? [fileId, sealedFileId] : fileId));
  const rows = await context.db
    .select()
    .from(files)
    .where(ofCustomer(context, files, anyOf(files.id, ids)));
  return new Map(rows.map((file) => [file.id, file]));
}

export function papersOf(
  context: Context,
  requestIds: readonly string[],
): Promise<{ requestId: string; attachmentId: string }[]> {
  const { id, requestId, attachmentId } = signaturePapers;
  return context.db
    .select({ requestId, attachmentId })
    .from(signaturePapers)
    .where(ofCustomer(context, signaturePapers, anyOf(requestId, requestIds)))
    .orderBy(id);
}

export async function copyOf(context: Context, request: SignatureRequest, copy: Copy): Promise<StoredFile> {
  if (copy === 'original') return { ...(await findFile(context, request.fileId)), name: originalNameOf(request) };
  if (!request.sealedFileId) throw refuse('SIGNATURE_NOT_SEALED');
  return findFile(context, request.sealedFileId);
}

export async function pdfReply({ services }: Caller, { key, name }: StoredFile): Promise<FileReply> {
  const body = services.blobs.stream(key);
  try {
    await once(body, 'readable');
  } catch (error) {
    services.log.error({ err: error }, 'The file of a signature request could not be read');
    throw refuse('SIGNATURE_FILE_LOST');
  }
  return { name, contentType: 'application/pdf', body };
}
