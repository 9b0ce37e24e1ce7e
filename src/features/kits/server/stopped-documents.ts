import { and, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import type { Moving } from '../../trash/server/index.ts';
import { reasons, refuse } from '../locales/server.ts';
import { issueShape, kitPermissions, stoppedInput } from '../schemas.ts';
import { inState } from './claim-batch.ts';
import { findIssue, showIssue } from './follow-issues.ts';
import { issuedBy } from './issue-kit.ts';
import { kitDocumentsInScope, theirsToManage } from './issue-scope.ts';
import { makeDocuments } from './make-documents.ts';
import { type KitDocument, kitDocuments, kitIssues } from './tables.ts';

async function changeStopped(
  context: ActorContext,
  issueId: string,
  { ids }: z.output<typeof stoppedInput>,
  changes: Partial<KitDocument>,
): Promise<{ documents: number }> {
  await findIssue(context, issueId);
  const theirs = and(kitDocumentsInScope(context), theirsToManage(context.actor));
  const chosen = inState(context, issueId, 'stopped', theirs, ids && anyOf(kitDocuments.id, ids));
  const changed = await context.db.update(kitDocuments).set(changes).where(chosen).returning({ id: kitDocuments.id });
  if (changed.length === 0) throw refuse('KIT_NOTHING_STOPPED');
  return { documents: changed.length };
}

/** The job has long passed over one that was queued when it went to the trash, so somebody has to decide on it. */
export async function stopRecovered(context: Context, moving: Moving): Promise<void> {
  const ids = moving.keysOf(kitDocuments);
  if (ids.length === 0) return;
  await context.db
    .update(kitDocuments)
    .set({ state: 'stopped', reason: reasons.recovered })
    .where(ofCustomer(context, kitDocuments, anyOf(kitDocuments.id, ids), eq(kitDocuments.state, 'queued')));
}

export const retryRoute = route({
  method: 'POST',
  path: '/kit-issues/:id/retries',
  summary: "Try stopped documents again, with today's records and the caller's rights",
  access: kitPermissions.issue,
  params: idParams,
  body: stoppedInput,
  response: issueShape,
  status: 202,
  async handle(context, { params: { id }, body }) {
    const after = await changeStopped(context, id, body, { ...issuedBy(context), reason: null });
    await enqueue(context, makeDocuments, { issueId: id });
    await audit(context, { action: 'kit-issue.retried', subjectId: id, after });
    return showIssue(context, id);
  },
});

export const abandonRoute = route({
  method: 'POST',
  path: '/kit-issues/:id/abandonments',
  summary: 'Give up stopped documents',
  access: kitPermissions.issue,
  params: idParams,
  body: stoppedInput,
  response: issueShape,
  async handle(context, { params: { id }, body }) {
    const after = await changeStopped(context, id, body, { state: 'abandoned' });
    await context.db
      .update(kitIssues)
      .set({ fingerprint: null })
      .where(byId(context, kitIssues, id));
    await audit(context, { action: 'kit-issue.abandoned', subjectId: id, after });
    return showIssue(context, id);
  },
});
