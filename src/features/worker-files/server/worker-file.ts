import { and, desc, eq, notInArray } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { companies } from '../../companies/server/tables.ts';
import { deliveryKinds, joined, titleOf, visibleTo } from '../../deliveries/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { type DocumentFilters, documentPermissions } from '../../documents/schemas.ts';
import { documentsWhere, presentDocuments, type WorkerDocument } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { bundlePermissions } from '../../evidence-bundles/schemas.ts';
import { handInPermissions } from '../../hand-ins/schemas.ts';
import { handInsInScope, presentHandIn, selectHandIns } from '../../hand-ins/server/index.ts';
import { handIns } from '../../hand-ins/server/tables.ts';
import { findPerson } from '../../identity/server/index.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type WorkerFile, workerFilePermissions, workerFileQuery, workerFileShape } from '../schemas.ts';

type Shelf = WorkerFile['deliveries'][number];
type DatedShelf = Omit<Shelf, 'items'> & { items: (Shelf['items'][number] & { year: string })[] };

function contractsOf({ db, actor }: ActorContext, workerId: string): Promise<WorkerFile['contracts']> {
  const { id, registration, admissionDate, terminationDate } = contracts;
  return db
    .select({ id, registration, admissionDate, terminationDate, companyName: companies.name })
    .from(contracts)
    .innerJoin(companies, ofCustomer(actor, companies, eq(companies.id, contracts.companyId)))
    .where(and(contractsInScope(actor), eq(contracts.workerId, workerId)))
    .orderBy(desc(admissionDate), desc(id));
}

async function documentsOf(context: ActorContext, filters: DocumentFilters): Promise<WorkerDocument[]> {
  if (!may(context.actor, documentPermissions.follow)) return [];
  return context.db
    .select()
    .from(workerDocuments)
    .where(documentsWhere(context, filters))
    .orderBy(filters.expiry ? workerDocuments.expiresOn : desc(workerDocuments.issuedAt), desc(workerDocuments.id));
}

async function deliveriesOf(context: ActorContext, workerId: string): Promise<DatedShelf[]> {
  const { db, actor, language, services } = context;
  const { id, period, variant, state, answeredAt, hidden } = deliveries;
  const columns = { id, period, variant, state, answeredAt, hidden, companyName: companies.name };
  const shelves: DatedShelf[] = [];
  for (const kind of deliveryKinds.in(services).filter(({ permissions }) => may(actor, permissions.follow))) {
    const rows = await joined(db.select(columns).from(deliveries).$dynamic())
      .where(visibleTo(context, kind, eq(deliveries.personId, workerId), eq(deliveries.standing, 'current')))
      .orderBy(desc(period), desc(id));
    shelves.push({
      kind: kind.path,
      name: kind.name[language],
      can: { view: may(actor, kind.permissions.view) },
      items: rows.map((row) => ({
        ...row,
        title: titleOf(kind, row)[language],
        standing: 'current',
        answeredAt: row.answeredAt?.toISOString() ?? null,
        year: row.period.slice(0, 4),
      })),
    });
  }
  return shelves;
}

/** An approved one has become a document. */
async function openHandInsOf(context: ActorContext, workerId: string): Promise<WorkerFile['handIns']> {
  if (!may(context.actor, handInPermissions.follow)) return [];
  const isOpen = notInArray(handIns.state, ['approved', 'cancelled']);
  const where = and(handInsInScope(context), eq(handIns.workerId, workerId), isOpen);
  const listed = await selectHandIns(context, where).orderBy(handIns.dueOn, handIns.id);
  return listed.map((one) => presentHandIn(context, one));
}

const yearOf = ({ issuedAt }: WorkerDocument): string => dayOf(issuedAt).slice(0, 4);

async function readWorkerFile(context: ActorContext, workerId: string, asked?: string): Promise<WorkerFile> {
  const { actor } = context;
  const reached = await contractsOf(context, workerId);
  found(reached[0]);
  const { name, cpf } = await findPerson(context, workerId);
  const documents = await documentsOf(context, { workerId });
  const shelves = await deliveriesOf(context, workerId);
  const dated = [...documents.map(yearOf), ...shelves.flatMap(({ items }) => items.map((item) => item.year))];
  const years = [...groupsByKey(dated.sort().reverse(), (one) => one)].map(([year, all]) => ({
    year,
    total: all.length,
  }));
  const year = asked ?? years[0]?.year ?? null;
  await audit(context, { action: 'worker-file.viewed', personId: workerId });

  return {
    ...{ id: workerId, name, cpf, contracts: reached, years, year },
    documents: await presentDocuments(
      context,
      documents.filter((document) => yearOf(document) === year),
    ),
    deliveries: shelves
      .map((shelf) => ({ ...shelf, items: shelf.items.filter((item) => item.year === year) }))
      .filter(({ items }) => items.length > 0),
    expiries: await presentDocuments(context, await documentsOf(context, { workerId, expiry: 'tracked' })),
    handIns: await openHandInsOf(context, workerId),
    can: {
      openDocuments: may(actor, documentPermissions.view),
      openHandIns: may(actor, handInPermissions.view),
      send: may(actor, documentPermissions.send),
      ask: may(actor, handInPermissions.ask) && may(actor, documentPermissions.send),
      bundle: may(actor, bundlePermissions.create),
    },
  };
}

export const workerFileRoute = route({
  method: 'GET',
  path: '/worker-files/:id',
  summary: "A year of one worker's whole file, over the contracts and the kinds of document that the caller reaches",
  access: workerFilePermissions.view,
  params: idParams,
  query: workerFileQuery,
  response: workerFileShape,
  handle: (context, { params, query }) => readWorkerFile(context, params.id, query.year),
});
