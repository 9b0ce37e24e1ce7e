import { eq } from 'drizzle-orm';
import type { Examined } from '../../../formats/seal/examine.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import { attachmentLimits } from '../../attachments/schemas.ts';
import { attachmentsByIds, claimAttachments } from '../../attachments/server/index.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { inspectPdf } from '../../seals/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { DocumentMode } from '../schemas.ts';
import type { DocumentFile } from './document-files.ts';

type Upload = Pick<DocumentFile, 'file' | 'contentType'>;

const pdf = 'application/pdf';
const drawnByBrowsers = ['image/jpeg', 'image/png', 'image/webp'];
/** A PDF that cannot be sealed for any other reason can still be read. */
const unreadable = ['NOT_A_PDF', 'PDF_TRUNCATED', 'PDF_LOCKED', 'PDF_DAMAGED', 'PDF_XFA', 'PDF_PORTFOLIO'];

/** The actor's own unclaimed uploads, left unclaimed. */
export async function findUploads(context: ActorContext, ids: readonly string[]): Promise<Upload[]> {
  const theirs = [anyOf(attachments.id, ids), eq(attachments.uploaderId, context.actor.personId)];
  const usable = await context.db.$count(attachments, ofCustomer(context, attachments, ...theirs));
  // Claiming them is then sure to be refused, with the reason and the file's place.
  if (usable < ids.length || ids.length > attachmentLimits.files) await claimAttachments(context, ids);
  return attachmentsByIds(context, ids);
}

const inspect = async (call: Call, { file }: Upload): Promise<Examined> =>
  inspectPdf(call, await call.services.blobs.read(file.key), file.name);

async function isReadable(call: Call, upload: Upload): Promise<boolean> {
  if (upload.contentType !== pdf) return drawnByBrowsers.includes(upload.contentType);
  try {
    await inspect(call, upload);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return !unreadable.includes(error.code);
    throw error;
  }
}

/** Refuses what could not be sealed, or not be read to the end, before anyone is asked to. Outside any transaction. */
export async function examineUploads(call: Call, mode: DocumentMode, uploads: Upload[]): Promise<Examined | undefined> {
  if (mode === 'sign') {
    const [only, ...others] = uploads;
    if (only?.contentType !== pdf || others.length > 0) throw refuse('DOCUMENT_ONE_PDF');
    return inspect(call, only);
  }
  if (mode !== 'acknowledge') return undefined;
  for (const upload of uploads)
    if (!(await isReadable(call, upload))) throw refuse('DOCUMENT_UNREADABLE_FILE', { name: upload.file.name });
  return undefined;
}
