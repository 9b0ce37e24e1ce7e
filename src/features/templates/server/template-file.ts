import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import type { StoredFile } from '../../../platform/server/files/files.ts';
import { type Call, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { idField } from '../../../platform/shared/fields.ts';
import { attachmentsByIds } from '../../attachments/server/index.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { inspectPdf } from '../../seals/server/index.ts';
import { fieldName } from '../fields.ts';
import { refuse } from '../locales/server.ts';
import { type Design, type PageSize, pageSizesShape, templatePermissions } from '../schemas.ts';
import { findVersions, templatesInScope } from './find-templates.ts';
import { templateThread } from './render-template.ts';
import { templateVersions } from './tables.ts';

/** A file that a template of the actor's already has, with its pages, or else an upload of their own. */
export async function findTemplateFile(
  context: ActorContext,
  attachmentId: string,
): Promise<{ file: StoredFile; pages: PageSize[] | null }> {
  const [user] = await findVersions(
    context,
    templatesInScope(context),
    eq(templateVersions.attachmentId, attachmentId),
  );
  const own = and(byId(context, attachments, attachmentId), eq(attachments.uploaderId, context.actor.personId));
  if (!user && (await context.db.$count(attachments, own)) === 0) throw refuse('TEMPLATE_FILE_UNKNOWN');
  const [stored] = await attachmentsByIds(context, [attachmentId]);
  return { file: found(stored).file, pages: user?.version.pages ?? null };
}

export interface Examined {
  pages: PageSize[];
  /** It is still its uploader's, and has to be claimed. */
  isNew: boolean;
}

/** Proves that the file can be filled, and that it can then be sealed. */
export async function examineFile(call: Call, attachmentId: string): Promise<Examined> {
  const { file, pages } = await call.transaction((context) => findTemplateFile(context, attachmentId));
  if (pages) return { pages, isNew: false };

  const bytes = await call.services.blobs.read(file.key);
  const original = await inspectPdf(call, bytes, file.name);
  if (original.alreadySigned) throw refuse('TEMPLATE_PDF_SIGNED', { file: file.name });
  const filled = await templateThread.call('tryFilling', bytes);
  if (!filled || (await inspectPdf(call, filled.trial, file.name)).pages !== original.pages)
    throw refuse('TEMPLATE_PDF_UNUSABLE', { file: file.name });
  return { pages: filled.pages, isNew: true };
}

/** Boxes are placed in whole points, on pages whose sizes seldom are. */
const slack = 1;

export function requireOnPages({ content, asked }: Design, pages: readonly PageSize[]): void {
  for (const { field, page, left, top, right, bottom } of content.kind === 'pdf' ? content.placements : []) {
    const size = pages[page - 1];
    if (!size || right <= left || bottom <= top || right > size.width + slack || bottom > size.height + slack)
      throw refuse('TEMPLATE_FIELD_OFF_PAGE', { field: fieldName(field, asked), page });
  }
}

export const examineFileRoute = slowRoute({
  method: 'POST',
  path: '/templates/pdf-inspection',
  summary: 'Check that an uploaded PDF can be a template, and give the size of each page as it is seen',
  access: templatePermissions.manage,
  body: z.object({ attachmentId: idField }),
  response: z.object({ pages: pageSizesShape }),
  handle: (call, { body }) => examineFile(call, body.attachmentId),
});
