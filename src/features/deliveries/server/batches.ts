import { eq, gt, inArray, isNotNull, isNull, ne, not, type SQL, sql } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import { type ActorContext, type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { notify } from '../../notifications/server/index.ts';
import { refuse } from '../locales/server.ts';
import { deliveryKinds } from './delivery-kind.ts';
import { issuedTo } from './keep-owners.ts';
import { deliveryNotices, toWorkers } from './notices.ts';
import { deliveries, deliveryBatches } from './tables.ts';
import { requireNoDeletedVersions } from './trash-undo.ts';

const where = (context: Context, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(context, deliveries, ...conditions);
const isCurrent = eq(deliveries.standing, 'current');

/** These batches were published or withdrawn, so other documents are current in their months. */
export const batchesChanged = new DomainEvent<{ batchIds: string[] }>();

/** Shows the whole batch by setting one row. Only corrections need more: each takes the place of its older version. */
export async function publishBatch(context: Context, batchId: string): Promise<void> {
  const { db } = context;
  const incoming = where(context, eq(deliveries.batchId, batchId), eq(deliveries.standing, 'incoming'));
  const corrected = (await db.select({ id: deliveries.originalId }).from(deliveries).where(incoming)).map(
    ({ id }) => id,
  );
  await db
    .update(deliveries)
    .set({ standing: 'superseded' })
    .where(where(context, anyOf(deliveries.originalId, corrected), isCurrent));
  const hiddenBefore = sql<boolean>`(select original.hidden from ${deliveries} original
    where original.customer_id = deliveries.customer_id and original.id = deliveries.original_id)`;
  await db.update(deliveries).set({ standing: 'current', hidden: hiddenBefore }).where(incoming);
  await db
    .update(deliveryBatches)
    .set({ publishedAt: context.now })
    .where(byId(context, deliveryBatches, batchId));
  await enqueue(context, announceBatchJob, { batchId });
  await batchesChanged.emit(context, { batchIds: [batchId] });
}

export async function discardBatch(context: Context, batchId: string): Promise<void> {
  const unpublished = ofCustomer(
    context,
    deliveryBatches,
    eq(deliveryBatches.id, batchId),
    isNull(deliveryBatches.publishedAt),
  );
  if ((await context.db.$count(deliveryBatches, unpublished)) === 0) return;
  await context.db.delete(deliveries).where(where(context, eq(deliveries.batchId, batchId)));
  await context.db.delete(deliveryBatches).where(unpublished);
}

/** Withdraws what an import published, confirmations kept. Where that was a correction, the version before it stands again. */
export async function withdrawImport(context: ActorContext, importId: string): Promise<void> {
  await requireNoDeletedVersions(context, importId);
  const { db } = context;
  const published = ofCustomer(
    context,
    deliveryBatches,
    eq(deliveryBatches.importId, importId),
    isNotNull(deliveryBatches.publishedAt),
  );
  const ofImport = where(
    context,
    inArray(deliveries.batchId, db.select({ id: deliveryBatches.id }).from(deliveryBatches).where(published)),
  );
  // Someone who reaches further may have published more of it since.
  if ((await db.$count(deliveries, where(context, ofImport, not(inScope(context.actor, deliveries))))) > 0)
    throw refuseRequest('FORBIDDEN');

  const originals = db
    .select({ id: deliveries.originalId })
    .from(deliveries)
    .where(where(context, ofImport, eq(deliveries.standing, 'superseded')));
  const [corrected] = await db
    .select({ name: issuedTo })
    .from(deliveries)
    .where(where(context, isCurrent, not(ofImport), inArray(deliveries.originalId, originals)))
    .limit(1);
  if (corrected) throw refuse('CORRECTED_SINCE', corrected);

  const corrections = await db
    .select({ id: deliveries.originalId })
    .from(deliveries)
    .where(where(context, ofImport, isCurrent, gt(deliveries.version, 1)));
  await db.update(deliveries).set({ standing: 'withdrawn' }).where(ofImport);
  const earlier = db
    .selectDistinctOn([deliveries.originalId], { id: deliveries.id })
    .from(deliveries)
    .where(
      where(
        context,
        anyOf(
          deliveries.originalId,
          corrections.map(({ id }) => id),
        ),
        eq(deliveries.standing, 'superseded'),
      ),
    )
    .orderBy(deliveries.originalId, sql`${deliveries.version} desc`);
  await db
    .update(deliveries)
    .set({ standing: 'current' })
    .where(where(context, inArray(deliveries.id, earlier)));
  const batches = await db.select({ id: deliveryBatches.id }).from(deliveryBatches).where(published);
  await batchesChanged.emit(context, { batchIds: batches.map(({ id }) => id) });
}

async function announceChunk(
  context: Context,
  batchId: string,
  after: string | undefined,
): Promise<string | undefined> {
  const { id, kind, personId, period, variant, version } = deliveries;
  const documents = await context.db
    .selectDistinctOn([personId], { id, kind, personId, period, variant, version })
    .from(deliveries)
    .where(
      where(
        context,
        eq(deliveries.batchId, batchId),
        isCurrent,
        eq(deliveries.hidden, false),
        ne(deliveries.state, 'archived'),
        after ? gt(personId, after) : undefined,
      ),
    )
    .orderBy(personId, sql`${period} desc`)
    .limit(250);
  if (documents.length === 0) return undefined;

  const batchKind = found(deliveryKinds.in(context.services).find((candidate) => candidate.id === documents[0]?.kind));
  const occasion = `batch ${batchId}`;
  await notify(
    context,
    deliveryNotices.published,
    toWorkers(
      batchKind,
      documents.filter((document) => document.version === 1),
    ),
    occasion,
  );
  await notify(
    context,
    deliveryNotices.corrected,
    toWorkers(
      batchKind,
      documents.filter((document) => document.version > 1),
    ),
    occasion,
  );
  return documents.at(-1)?.personId;
}

/** Tells each worker of a batch once, however many documents it has for them and however often this runs. */
export const announceBatchJob: Job<{ batchId: string }> = {
  name: 'announce-batch',
  attempts: 10,
  async run(services, { customerId, batchId }) {
    let after: string | undefined;
    do
      after = await inCustomer(inBackground(services), customerId, (context) => announceChunk(context, batchId, after));
    while (after);
  },
};
