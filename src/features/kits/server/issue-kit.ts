import { eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { chunksOf, insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { route } from '../../../platform/server/http/route.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { type Asking, askFor } from '../../hand-ins/server/index.ts';
import { issueInput, kitPermissions } from '../schemas.ts';
import { makeDocuments } from './make-documents.ts';
import { type Order, orderOf, type Plan, planIssue } from './plan-issue.ts';
import { type KitDocument, kitDocuments, kitIssues } from './tables.ts';

const rowsAtOnce = 5000;

export const issuedBy = ({
  actor,
}: ActorContext): Pick<KitDocument, 'state' | 'issuerId' | 'issuerRole' | 'sendingId'> => ({
  state: 'queued',
  issuerId: actor.personId,
  issuerRole: found(actor.role),
  sendingId: newId(),
});

function fingerprintOf({ actor, now }: ActorContext, { parts, recipients, ...plan }: Plan): string {
  const what = parts.map(({ version, mode }) => [version.id, mode]);
  return sha256(
    JSON.stringify([actor.personId, dayOf(now), plan, what, recipients.map(({ contractId }) => contractId)]),
  );
}

/** What a hire already gave in their admission is not asked for again. */
async function papersOf(context: ActorContext, { category, recipients, paperTypeIds }: Plan): Promise<Asking[]> {
  const papers = recipients.flatMap(({ contractId }) =>
    paperTypeIds.map((typeId) => ({ contractId, typeId, category })),
  );
  if (category !== 'admission' || papers.length === 0) return papers;
  const { contractId, typeId, mode, supersededById } = workerDocuments;
  const theirs = anyOf(
    contractId,
    recipients.map((recipient) => recipient.contractId),
  );
  const filed = await context.db
    .select({ contractId, typeId })
    .from(workerDocuments)
    .where(
      ofCustomer(
        context,
        workerDocuments,
        theirs,
        eq(workerDocuments.category, category),
        eq(mode, 'filed'),
        isNull(supersededById),
      ),
    );
  const given = new Set(filed.map((paper) => paper.contractId + paper.typeId));
  return papers.filter((paper) => !given.has(paper.contractId + paper.typeId));
}

/** Queues the documents, which a job then makes. The same order from the same person on the same day gives the same issue. */
export async function issueKit(context: ActorContext, order: Order): Promise<{ id: string }> {
  const { db, actor, customerId, now } = context;
  const plan = await planIssue(context, order);
  const fingerprint = fingerprintOf(context, plan);
  await takeTurn(context, fingerprint);
  const [same] = await db
    .select()
    .from(kitIssues)
    .where(ofCustomer(context, kitIssues, eq(kitIssues.fingerprint, fingerprint)));
  if (same) return { id: same.id };

  const id = newId();
  const { sourceId, title, category, signers, askedValues, parts, recipients } = plan;
  const papers = await papersOf(context, plan);
  await db.insert(kitIssues).values({
    ...{ customerId, id, sourceId, title, category, signers, askedValues, fingerprint },
    asksPapers: papers.length > 0,
    issuedByName: actor.name,
    issuedAt: now,
  });
  const queued = issuedBy(context);
  const documents = recipients.flatMap(({ contractId, workerId, companyId }, worker) =>
    parts.map(({ version, typeId, mode }, part) => ({
      ...{ ...queued, id: newId(), issueId: id, contractId, workerId, companyId, typeId, mode },
      position: worker * parts.length + part,
      versionId: version.id,
      title: version.name,
      showsPay: version.showsPay,
      showsRecord: version.showsRecord,
    })),
  );
  for (const some of chunksOf(documents, rowsAtOnce)) await insertMany(context, kitDocuments, some);
  await askFor(
    context,
    papers.map((paper) => ({ ...paper, sourceId: id, dueOn: order.papersDueOn, quietly: true })),
  );
  await enqueue(context, makeDocuments, { issueId: id });

  const [companyId, ...others] = new Set(recipients.map((recipient) => recipient.companyId));
  const after = { documents: documents.length };
  await audit(context, {
    action: 'kit-issue.started',
    subjectId: id,
    companyId: others.length > 0 ? null : companyId,
    after,
  });
  return { id };
}

export const issueRoute = route({
  method: 'POST',
  path: '/kit-issues',
  summary: 'Issue a kit, or one template, in the background. Made again on the same day, the call gives the same issue',
  access: kitPermissions.issue,
  body: issueInput,
  response: z.object({ id: z.uuid() }),
  status: 202,
  handle: async (context, { body }) => issueKit(context, await orderOf(context, body)),
});
