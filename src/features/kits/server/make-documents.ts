import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job, type Payload } from '../../../platform/server/jobs/job.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import type { Text } from '../../../rules/language.ts';
import { notify } from '../../notifications/server/index.ts';
import { renderTemplate } from '../../templates/server/index.ts';
import { kitLinks } from '../links.ts';
import { reasons, stoppedNotice } from '../locales/server.ts';
import { asIssuer, type Batch, type Claimed, claimBatch, inState } from './claim-batch.ts';
import { type Drawn, deliver } from './deliver.ts';
import { reasonOf } from './examine.ts';
import { type KitDocument, kitDocuments } from './tables.ts';

type Ids = { issueId: string };
type Outcome = Claimed & { drawn?: Drawn };
type Transaction = <Value>(work: (context: Context) => Promise<Value>) => Promise<Value>;

async function draw(services: Services, claimed: Claimed): Promise<Outcome> {
  if (claimed.reason) return claimed;
  const { row, version, values, blobKey } = claimed;
  try {
    const { bytes, pages } = await renderTemplate(services, version, values);
    return { ...claimed, drawn: { row, pages, blob: await services.blobs.put(Readable.from([bytes]), blobKey) } };
  } catch (error) {
    if (error instanceof Refusal) return { ...claimed, reason: reasonOf(error) };
    services.log.error({ err: error, kitDocumentId: row.id }, "A kit's document could not be made");
    return { ...claimed, reason: reasons.failed };
  }
}

/** Issues or stops those that are still this run's, and gives the keys of the PDFs that it kept. */
async function settle(context: Context, batch: Batch, outcomes: readonly Outcome[]): Promise<string[]> {
  const held = await context.db
    .select({ id: kitDocuments.id })
    .from(kitDocuments)
    .where(
      inState(
        context,
        batch.issue.id,
        'queued',
        anyOf(
          kitDocuments.blobKey,
          outcomes.map(({ blobKey }) => blobKey),
        ),
      ),
    )
    .orderBy(kitDocuments.position)
    .for('no key update');
  const ours = outcomes.filter(({ row }) => held.some(({ id }) => id === row.id));
  const issuer = await asIssuer(context, batch.lead);
  const going = issuer ? ours.flatMap(({ drawn }) => drawn ?? []) : [];
  const stopping = ours.filter(({ drawn }) => !drawn || !issuer);
  if (issuer) await deliver(issuer, batch, going);
  const stopped = stopping.map(({ row, reason }) => ({
    id: row.id,
    state: 'stopped' as const,
    reason: reason ?? reasons.rights,
  }));
  await updateMany(context, kitDocuments, stopped);
  return going.map(({ blob }) => blob.key);
}

/** When something refuses the batch, each goes by itself, and only those at fault stop. */
async function settleAll(transaction: Transaction, batch: Batch, outcomes: readonly Outcome[]): Promise<string[]> {
  const stop = (outcome: Outcome, reason: Text): Promise<string[]> =>
    transaction((context) => settle(context, batch, [{ ...outcome, drawn: undefined, reason }]));
  try {
    return await transaction((context) => settle(context, batch, outcomes));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const [only, ...others] = outcomes;
    if (only && others.length === 0) return stop(only, reasonOf(error));
    const kept: string[] = [];
    for (const outcome of outcomes) kept.push(...(await settleAll(transaction, batch, [outcome])));
    return kept;
  }
}

async function tellOfStopped(context: Context, lead: KitDocument): Promise<void> {
  const { issueId, issuerId: personId, issuerRole, sendingId } = lead;
  const itsOwn = eq(kitDocuments.sendingId, sendingId);
  if ((await context.db.$count(kitDocuments, inState(context, issueId, 'queued', itsOwn))) > 0) return;
  const count = await context.db.$count(kitDocuments, inState(context, issueId, 'stopped', itsOwn));
  if (count === 0 || !(await asIssuer(context, lead))) return;
  const link = `${kitLinks.issue(areaOfRole[issuerRole], issueId)}?standing=stopped`;
  await notify(context, stoppedNotice, [{ personId, link, values: { count } }], `kit-stopped:${sendingId}`);
}

/** Makes the next few workers' documents, and says whether it falls to this run to see to the rest. */
export async function makeBatch(services: Services, { customerId, issueId }: Payload<Ids>): Promise<boolean> {
  const transaction: Transaction = (work) => inCustomer(inBackground(services), customerId, work);
  const batch = await transaction((context) => claimBatch(context, issueId));
  if (!batch) return false;
  for (const { row } of batch.documents) if (row.blobKey) await services.blobs.remove(row.blobKey);

  const outcomes: Outcome[] = [];
  for (const claimed of batch.documents) outcomes.push(await draw(services, claimed));
  const kept = await settleAll(transaction, batch, outcomes);
  for (const { drawn, blobKey } of outcomes) if (drawn && !kept.includes(blobKey)) await services.blobs.remove(blobKey);

  return transaction(async (context) => {
    await tellOfStopped(context, batch.lead);
    // Any of these that is still queued was taken by a newer run. Were both to go on, each would undo the other's work.
    const these = anyOf(
      kitDocuments.id,
      outcomes.map(({ row }) => row.id),
    );
    if ((await context.db.$count(kitDocuments, inState(context, issueId, 'queued', these))) > 0) return false;
    return (await context.db.$count(kitDocuments, inState(context, issueId, 'queued'))) > 0;
  });
}

/** One batch to a run, so that a hire's kit does not wait behind an issue to thousands. */
export const makeDocuments: Job<Ids> = {
  name: 'kits.make-documents',
  attempts: 6,
  async run(services, { customerId, issueId }) {
    if (await makeBatch(services, { customerId, issueId }))
      await inCustomer(inBackground(services), customerId, (context) => enqueue(context, makeDocuments, { issueId }));
  },
  giveUp: (services, { customerId, issueId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const failed = { state: 'stopped' as const, reason: reasons.failed };
      await context.db
        .update(kitDocuments)
        .set(failed)
        .where(inState(context, issueId, 'queued'));
    }),
};
