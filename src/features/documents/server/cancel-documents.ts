import { inArray } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { cancelSignatures } from '../../signatures/server/index.ts';
import { ownDocumentPath } from '../paths.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';

/** Passes over those that are complete. One that is for signing follows its request. The caller checks and audits. */
export async function cancelDocuments(
  context: ActorContext,
  documents: readonly Pick<WorkerDocument, 'id' | 'signatureRequestId'>[],
  reason: string,
): Promise<void> {
  await cancelSignatures(
    context,
    documents.flatMap(({ signatureRequestId }) => signatureRequestId ?? []),
    reason,
  );
  const ids = documents.filter(({ signatureRequestId }) => !signatureRequestId).map(({ id }) => id);
  const open = inArray(workerDocuments.state, ['pending', 'review', 'answered']);
  await context.db
    .update(workerDocuments)
    .set({ state: 'cancelled' })
    .where(ofCustomer(context, workerDocuments, anyOf(workerDocuments.id, ids), open));
  await retractNotifications(context, ids.map(ownDocumentPath));
}
