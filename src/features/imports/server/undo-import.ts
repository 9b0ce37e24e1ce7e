import { eq, inArray } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { refuse } from '../locales/server.ts';
import { importPermissions } from '../schemas.ts';
import { settleImport } from './counts.ts';
import { kindToChange, lockImport } from './find-import.ts';
import { recordsOf } from './records.ts';
import { importRecords } from './tables.ts';

/** Takes the whole import back: what it published is undone, and what still waited is dismissed. */
async function undoImport(context: ActorContext, id: string): Promise<void> {
  const source = await lockImport(context, id);
  const kind = kindToChange(context, source);
  if (!kind.undo || source.counts.published === 0) throw refuse('NOTHING_TO_UNDO');

  await kind.undo(context, source);
  const { db } = context;
  await db
    .update(importRecords)
    .set({ state: 'undone' })
    .where(recordsOf(context, source, eq(importRecords.state, 'published')));
  await db
    .update(importRecords)
    .set({ state: 'dismissed' })
    .where(recordsOf(context, source, inArray(importRecords.state, ['ready', 'held'])));
  await settleImport(context, source, { undoneAt: context.now });
  await audit(context, { action: 'import.undone', subjectId: id, after: { records: source.counts.published } });
}

export const undoImportRoute = route({
  method: 'POST',
  path: '/imports/:id/undo',
  summary: 'Take back what the import published',
  access: importPermissions.publish,
  params: idParams,
  handle: (context, { params }) => undoImport(context, params.id),
});
