import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { canonicalJson, type Subject } from '../../evidence/server/index.ts';
import { type WorkerDocument, workerDocumentFiles } from './tables.ts';

export interface DocumentFile {
  documentId: string;
  contentType: string;
  file: StoredFile;
}

/** Each document's files as they were issued, in order. It checks nobody's rights. */
export async function filesOfDocuments(context: Context, ids: readonly string[]): Promise<Map<string, DocumentFile[]>> {
  const { documentId, contentType, fileId, position } = workerDocumentFiles;
  const rows = await context.db
    .select({ documentId, contentType, file: files })
    .from(workerDocumentFiles)
    .innerJoin(files, ofCustomer(context, files, eq(files.id, fileId)))
    .where(ofCustomer(context, workerDocumentFiles, anyOf(documentId, ids)))
    .orderBy(documentId, position);
  return groupsByKey(rows, (row) => row.documentId);
}

type Hashed = Pick<StoredFile, 'name' | 'sha256'>;

/** The text whose hash stands for a document of several files. */
export const listOfFiles = (parts: readonly Hashed[]): string =>
  canonicalJson({ files: parts.map(({ name, sha256 }) => ({ name, sha256 })) });

export function hashOfFiles(parts: readonly Hashed[]): string {
  const [first] = parts;
  return first && parts.length === 1 ? first.sha256 : sha256(listOfFiles(parts));
}

export const documentSubjectKind = 'worker-document';

export const subjectOf = ({ id, sha256 }: WorkerDocument): Subject => ({ kind: documentSubjectKind, id, sha256 });
