import { eq, type SQL } from 'drizzle-orm';
import { may, onBehalfOf } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { newBlobKey } from '../../../platform/server/files/blob-store.ts';
import { found } from '../../../platform/server/refusal.ts';
import { people } from '../../identity/server/tables.ts';
import { lackedPermissions, loadVersions, type TemplateVersion } from '../../templates/server/index.ts';
import { reasons } from '../locales/server.ts';
import { kitPermissions } from '../schemas.ts';
import { examine, type Finding } from './examine.ts';
import { reachedAmong } from './plan-issue.ts';
import { type KitDocument, type KitIssue, kitDocuments, kitIssues } from './tables.ts';

/** Above the most templates in a kit, so that a batch holds at least one worker whole. */
export const documentsAtOnce = 50;

export interface Claimed extends Finding {
  row: KitDocument;
  version: TemplateVersion;
  blobKey: string;
}

export interface Batch {
  issue: KitIssue;
  /** Any of its rows: they share their issuer and their sending. */
  lead: KitDocument;
  documents: Claimed[];
}

export const inState = (
  context: Context,
  issueId: string,
  state: KitDocument['state'],
  ...more: (SQL | undefined)[]
): SQL => ofCustomer(context, kitDocuments, eq(kitDocuments.issueId, issueId), eq(kitDocuments.state, state), ...more);

/** With the rights that they hold now, or null if they may no longer issue. */
export async function asIssuer(context: Context, { issuerId, issuerRole }: KitDocument): Promise<ActorContext | null> {
  if ((await context.db.$count(people, byId(context, people, issuerId))) === 0) return null;
  const issuer = await onBehalfOf(context, issuerId, issuerRole);
  return may(issuer.actor, kitPermissions.issue) ? issuer : null;
}

/** Takes the next workers' documents for this run, from any earlier run that had them. */
export async function claimBatch(context: Context, issueId: string): Promise<Batch | null> {
  const next = await context.db
    .select()
    .from(kitDocuments)
    .where(inState(context, issueId, 'queued'))
    .orderBy(kitDocuments.position)
    .limit(documentsAtOnce + 1)
    .for('no key update');
  const [lead] = next;
  if (!lead) return null;
  // A worker's documents go together, so that one notice brings them all.
  const cutShort = next[documentsAtOnce]?.contractId;
  const rows = next.filter(({ contractId, sendingId }) => contractId !== cutShort && sendingId === lead.sendingId);

  const issue = found(
    (
      await context.db
        .select()
        .from(kitIssues)
        .where(byId(context, kitIssues, issueId))
    )[0],
  );
  const contractIds = [...new Set(rows.map(({ contractId }) => contractId))];
  const versions = await loadVersions(
    context,
    rows.map(({ versionId }) => versionId),
  );
  const findingOf = await examine(context, contractIds, issue);
  const issuer = await asIssuer(context, lead);
  const reached = issuer ? await reachedAmong(issuer, contractIds) : [];

  const documents = rows.map((row) => {
    const version = found(versions.get(row.versionId));
    const finding = findingOf(row.contractId, { version, mode: row.mode });
    const isAllowed =
      issuer &&
      lackedPermissions(issuer.actor, version).length === 0 &&
      reached.some(({ contractId }) => contractId === row.contractId);
    return { ...finding, reason: isAllowed ? finding.reason : reasons.rights, row, version, blobKey: newBlobKey() };
  });
  await updateMany(
    context,
    kitDocuments,
    documents.map(({ row, blobKey }) => ({ id: row.id, blobKey })),
  );
  return { issue, lead, documents };
}
