import { and, eq, inArray } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { cancelDocuments } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { handInPermissions } from '../../hand-ins/schemas.ts';
import { cancelAskedBy } from '../../hand-ins/server/index.ts';
import { refuse } from '../locales/server.ts';
import { issueCancellationInput, issueShape, kitPermissions } from '../schemas.ts';
import { findIssue, showIssue } from './follow-issues.ts';
import { itsDocument, kitDocumentsInScope, standing, theirsToCancel } from './issue-scope.ts';
import { kitDocuments, kitIssues } from './tables.ts';

async function cancelIssue(context: ActorContext, id: string, reason: string): Promise<void> {
  const { db, actor } = context;
  await findIssue(context, id);
  const reached = and(kitDocumentsInScope(context), eq(kitDocuments.issueId, id), theirsToCancel(actor));
  // First, since it waits for a batch that is being issued, whose documents are then among those below.
  const unmade = await db
    .update(kitDocuments)
    .set({ state: 'cancelled', reason: null })
    .where(and(reached, inArray(kitDocuments.state, ['queued', 'stopped'])))
    .returning({ id: kitDocuments.id });
  const waiting = await db
    .select({ id: workerDocuments.id, signatureRequestId: workerDocuments.signatureRequestId })
    .from(kitDocuments)
    .innerJoin(workerDocuments, itsDocument(context))
    .where(and(reached, eq(standing, 'waiting')));
  const documents = unmade.length + waiting.length;
  if (documents === 0) throw refuse('KIT_NOTHING_TO_CANCEL');

  await cancelDocuments(context, waiting, reason);
  if (may(actor, handInPermissions.ask)) await cancelAskedBy(context, id, reason);
  await db
    .update(kitIssues)
    .set({ cancellationReason: reason, fingerprint: null })
    .where(byId(context, kitIssues, id));
  await audit(context, { action: 'kit-issue.cancelled', subjectId: id, after: { documents, reason } });
}

export const cancelIssueRoute = route({
  method: 'POST',
  path: '/kit-issues/:id/cancellation',
  summary:
    'Cancel those of its documents that the caller reaches and are not complete, and the papers not yet handed in',
  access: kitPermissions.issue,
  params: idParams,
  body: issueCancellationInput,
  response: issueShape,
  async handle(context, { params, body }) {
    await cancelIssue(context, params.id, body.reason);
    return showIssue(context, params.id);
  },
});
