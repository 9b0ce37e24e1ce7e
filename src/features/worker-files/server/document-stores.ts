import { and, count, eq, isNotNull, min, sum } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Order, readPage } from '../../../platform/server/database/page.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import { atCustomer, inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { deliveryKinds } from '../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { signatureRequests } from '../../signatures/server/tables.ts';
import { policyOf } from '../../trash/server/index.ts';
import { legalHolds } from '../../trash/server/tables.ts';
import { storeKinds } from '../locales/server.ts';
import { type DocumentStore, documentStoreShape, documentStoresQuery, workerFilePermissions } from '../schemas.ts';

/** Under the product's own names: a type that a customer made might be called after a person. */
async function countKinds(context: Context): Promise<DocumentStore['kinds']> {
  const { db, language, services } = context;
  const delivered = await db
    .select({ kind: deliveries.kind, total: count() })
    .from(deliveries)
    .innerJoin(deliveryBatches, ofCustomer(context, deliveryBatches, eq(deliveryBatches.id, deliveries.batchId)))
    .where(ofCustomer(context, deliveries, isNotNull(deliveryBatches.publishedAt)))
    .groupBy(deliveries.kind);
  const filed = await db
    .select({ origin: workerDocuments.origin, total: count() })
    .from(workerDocuments)
    .where(ofCustomer(context, workerDocuments))
    .groupBy(workerDocuments.origin)
    .orderBy(workerDocuments.origin);
  const isSealed = ofCustomer(context, signatureRequests, eq(signatureRequests.seal, 'sealed'));

  return [
    ...deliveryKinds.in(services).map(({ id, name }) => ({
      id,
      name: name[language],
      total: delivered.find(({ kind }) => kind === id)?.total ?? 0,
    })),
    ...filed.map(({ origin, total }) => ({ id: origin, name: storeKinds[origin][language], total })),
    { id: 'sealed', name: storeKinds.sealed[language], total: await db.$count(signatureRequests, isSealed) },
  ].filter(({ total }) => total > 0);
}

/** A hold's reason may name a case, so only that there is one is told. */
async function measureStore(context: Context): Promise<Omit<DocumentStore, 'id' | 'name'>> {
  const { db } = context;
  const [stored] = await db
    .select({ files: count(), bytes: sum(files.size) })
    .from(files)
    .where(ofCustomer(context, files));
  const [holds] = await db
    .select({ total: count(), since: min(legalHolds.placedAt) })
    .from(legalHolds)
    .where(ofCustomer(context, legalHolds));
  return {
    files: stored?.files ?? 0,
    bytes: Number(stored?.bytes ?? 0),
    kinds: await countKinds(context),
    retentionYears: (await policyOf(context)).years,
    legalHolds: holds?.total ?? 0,
    heldSince: holds?.since?.toISOString() ?? null,
  };
}

const byName: Order = [
  [customers.foldedName, 'asc'],
  [customers.id, 'asc'],
];

function pageOfCustomers(
  context: ActorContext,
  query: PageQuery & { search?: string | undefined },
): Promise<Page<{ id: string; name: string }>> {
  return inDirectory(context.db, () =>
    readPage(context, query, byName, ({ cursor, after }) =>
      context.db
        .select({ cursor, id: customers.id, name: customers.name })
        .from(customers)
        .where(and(after, query.search ? hasWords(customers.foldedName, query.search) : undefined))
        .$dynamic(),
    ),
  );
}

export const documentStoresRoute = slowRoute({
  method: 'GET',
  path: '/document-stores',
  summary: "Each customer's volume of documents, with its retention and legal holds; nothing about any person",
  access: workerFilePermissions.stores,
  query: documentStoresQuery,
  response: pageOf(documentStoreShape),
  async handle(call, { query }) {
    const page = await call.transaction((context) => pageOfCustomers(context, query));
    const items: DocumentStore[] = [];
    // A transaction for each, so that counting a large customer holds up nobody for long.
    for (const { id, name } of page.items)
      items.push({ id, name, ...(await call.transaction((context) => atCustomer(context, id, measureStore))) });
    return { ...page, items };
  },
});
