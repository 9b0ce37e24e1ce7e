import { eq, not } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { documentNotices, refuse } from '../locales/server.ts';
import { ownDocumentPath } from '../paths.ts';
import { documentPermissions, expiryInput, visibilityInput } from '../schemas.ts';
import { actOn } from './audit-subjects.ts';
import { requireFittingExpiry, typeFinder } from './document-types.ts';
import { changeDocuments, idsOf, lockDocument, lockDocuments } from './scope.ts';
import { isHideable } from './signing.ts';
import { isOpen } from './states.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';
import { tellWorkers } from './tell-workers.ts';
import { scheduleWarnings } from './warn-of-expiry.ts';

export const changedShape = z.object({ changed: z.int() });

/** Hiding takes back the notices about a document; showing one that still waits tells its worker. */
export async function changeVisibility(
  context: ActorContext,
  locked: readonly WorkerDocument[],
  visible: boolean,
): Promise<{ changed: number }> {
  const changing = locked.filter((document) => document.visible !== visible);
  const [inSight] = await context.db
    .select({ title: workerDocuments.title })
    .from(workerDocuments)
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, idsOf(changing)), not(isHideable(context))))
    .limit(1);
  if (inSight) throw refuse('DOCUMENT_SIGNERS_SEE_IT', inSight);

  await changeDocuments(context, idsOf(changing), { visible });
  if (visible) {
    const waiting = changing.filter(isOpen).map((document) => ({ ...document, visible }));
    await tellWorkers(context, documentNotices.received, waiting);
  } else await retractNotifications(context, idsOf(changing).map(ownDocumentPath), { readToo: true });
  const action = visible ? 'worker-document.shown' : 'worker-document.hidden';
  await audit(context, ...changing.map((document) => actOn(document, action)));
  return { changed: changing.length };
}

export const visibilityRoute = route({
  method: 'POST',
  path: '/worker-documents/visibility',
  summary: 'Hide documents from their workers, or show them: all or none',
  access: documentPermissions.edit,
  body: visibilityInput,
  response: changedShape,
  handle: async (context, { body }) => changeVisibility(context, await lockDocuments(context, body.ids), body.visible),
});

export const expiryRoute = route({
  method: 'PUT',
  path: '/worker-documents/:id/expiry',
  summary: "Correct a document's expiry date, or stop tracking it. A new date is warned of again",
  access: documentPermissions.edit,
  params: idParams,
  body: expiryInput,
  async handle(context, { params: { id }, body: { expiresOn } }) {
    const document = await lockDocument(context, id);
    if (document.workerId === context.actor.personId) throw refuse('DOCUMENT_OWN');
    if (document.supersededById) throw refuse('DOCUMENT_SUPERSEDED');
    if (expiresOn === document.expiresOn) return;
    if (document.expiresOn === null)
      requireFittingExpiry(context, (await typeFinder(context))(document.typeId), expiresOn);

    await changeDocuments(context, [id], { expiresOn, expiryWarnedAt: null });
    await scheduleWarnings(context, eq(workerDocuments.contractId, document.contractId));
    const sides = { before: { expiresOn: document.expiresOn }, after: { expiresOn } };
    await audit(context, { ...actOn(document, 'worker-document.expiry-changed'), ...sides });
  },
});
