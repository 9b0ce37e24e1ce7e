import { and, eq, inArray, not, or, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import { people } from '../../identity/server/tables.ts';
import { matchesWorker } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import {
  type DocumentFilters,
  type DocumentView,
  documentPermissions,
  documentShape,
  documentsQuery,
} from '../schemas.ts';
import { expiryStanding, isDue, isTracked } from './expiry.ts';
import { presentDocuments } from './present.ts';
import { documentsInScope, waitsForWorker } from './scope.ts';
import { workerDocuments } from './tables.ts';

const plainFilters = [
  ...(['state', 'mode', 'category', 'origin', 'typeId', 'visible', 'sendingId'] as const),
  ...(['companyId', 'takerId', 'allocationId', 'workerId', 'contractId'] as const),
];

function matches(context: ActorContext, search: string): SQL | undefined {
  const inTitle = hasWords(workerDocuments.foldedTitle, search);
  if (context.actor.scope.kind === 'own') return inTitle;
  const theirContracts = context.db
    .select({ id: contracts.id })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .where(ofCustomer(context, contracts, matchesWorker(search)));
  return or(inTitle, inArray(workerDocuments.contractId, theirContracts));
}

function expires(context: ActorContext, expiry: NonNullable<DocumentFilters['expiry']>): SQL {
  if (expiry === 'due') return isDue(context);
  if (expiry === 'tracked') return isTracked(context);
  return sql`(${workerDocuments.expiresOn} is not null and ${expiryStanding(context)} = ${expiry})`;
}

/** `documentsInScope` and the filters of a list, for a query on `workerDocuments`. */
export function documentsWhere(context: ActorContext, filters: DocumentFilters): SQL | undefined {
  const { search, waiting, expiry } = filters;
  return and(
    documentsInScope(context),
    ...plainFilters.map((name) => equalsIfGiven(workerDocuments[name], filters[name])),
    search ? matches(context, search) : undefined,
    waiting === undefined ? undefined : waiting ? waitsForWorker : not(waitsForWorker),
    expiry && expires(context, expiry),
  );
}

const newestFirst: Order = [[workerDocuments.id, 'desc']];
const soonestFirst: Order = [
  [workerDocuments.expiresOn, 'asc'],
  [workerDocuments.id, 'asc'],
];

export async function listDocuments(
  context: ActorContext,
  query: PageQuery & DocumentFilters,
  condition?: SQL,
): Promise<Page<DocumentView>> {
  const page = await readPage(context, query, query.expiry ? soonestFirst : newestFirst, ({ cursor, after }) =>
    context.db
      .select({ document: workerDocuments, cursor })
      .from(workerDocuments)
      .where(and(documentsWhere(context, query), condition, after))
      .$dynamic(),
  );
  const documents = page.items.map(({ document }) => document);
  return { ...page, items: await presentDocuments(context, documents) };
}

export const listDocumentsRoute = route({
  method: 'GET',
  path: '/worker-documents',
  summary: "The documents in workers' files that the caller reaches, newest first",
  access: documentPermissions.follow,
  query: documentsQuery,
  response: pageOf(documentShape),
  handle: (context, { query }) => listDocuments(context, query),
});

export const listOwnDocumentsRoute = route({
  method: 'GET',
  path: '/me/worker-documents',
  summary: "The caller's own documents, of all their contracts, newest first",
  access: documentPermissions.own,
  query: documentsQuery,
  response: pageOf(documentShape),
  handle: (context, { query }) => listDocuments(context, query),
});

const counting =
  (filters: DocumentFilters): WaitingCount['count'] =>
  (context) =>
    context.db.$count(workerDocuments, documentsWhere(context, filters));

export const documentCounts: WaitingCount[] = [
  { id: 'ownDocumentsPending', permission: documentPermissions.own, count: counting({ waiting: true }) },
  {
    id: 'documentsQuestioned',
    permission: documentPermissions.answer,
    count: counting({ state: 'review', mode: 'acknowledge' }),
  },
  { id: 'documentsExpiring', permission: documentPermissions.edit, count: counting({ expiry: 'due' }) },
];
