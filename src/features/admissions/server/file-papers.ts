import type { ActorContext } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { attachmentsByIds, releaseAttachments } from '../../attachments/server/index.ts';
import { fileDocuments } from '../../documents/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { ApprovalInput } from '../schemas.ts';
import { attachmentIdsOf, type Item, unlinkFiles } from './items.ts';

export const sentPapers = (items: readonly Item[]): Item[] => items.filter((item) => item.attachmentIds.length > 0);

function expiryOf({ now }: ActorContext, { type, name }: Item, given: string | undefined): string | null {
  if (!type?.expires) return null;
  if (!given || given < dayOf(now)) throw refuse('ADMISSION_EXPIRY_NEEDED', { name });
  return given;
}

/** The files pass to the worker's documents, so that one rule of sight and of retention holds for them. */
export async function filePapers(
  context: ActorContext,
  contractId: string,
  items: readonly Item[],
  expiryDays: ApprovalInput['expiryDays'],
): Promise<void> {
  const attachmentIds = attachmentIdsOf(items);
  const stored = await attachmentsByIds(context, attachmentIds);
  const papers = sentPapers(items).map((item) => ({
    contractId,
    typeId: found(item.type).id,
    title: found(item.type).name,
    category: 'admission' as const,
    expiresOn: expiryOf(context, item, expiryDays[item.id]),
    files: stored
      .filter(({ id }) => item.attachmentIds.includes(id))
      .map(({ file, contentType }) => ({ fileId: file.id, contentType })),
  }));
  await fileDocuments(context, papers);
  await unlinkFiles(context, attachmentIds);
  await releaseAttachments(context, attachmentIds);
}
