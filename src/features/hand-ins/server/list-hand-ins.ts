import { and, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import { documentTypes } from '../../documents/server/tables.ts';
import { matchesWorker } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type HandInView, handInPermissions, handInShape, handInsQuery, ownHandInsQuery } from '../schemas.ts';
import { presentHandIn } from './present.ts';
import { handInsInScope, isOverdue, isOwed, selectHandIns } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

const byChange = (direction: 'asc' | 'desc'): Order => [
  [handIns.changedAt, direction],
  [handIns.id, direction],
];

async function listHandIns(
  context: ActorContext,
  query: PageQuery,
  order: Order,
  where: SQL | undefined,
): Promise<Page<HandInView>> {
  const page = await readPage(context, query, order, ({ cursor, after }) =>
    selectHandIns(context, and(where, after), cursor).innerJoin(
      contracts,
      ofCustomer(context, contracts, eq(contracts.id, handIns.contractId)),
    ),
  );
  return mapPage(page, (listed) => presentHandIn(context, listed));
}

/** Staff find their own among their worker's screens: in a queue, they could never clear them. */
const ofOthers = (context: ActorContext): SQL | undefined =>
  and(handInsInScope(context), ne(handIns.workerId, context.actor.personId));

export const listHandInsRoute = route({
  method: 'GET',
  path: '/hand-ins',
  summary:
    "Others' documents, asked for or handed in, latest change first; with `state=answered`, longest waiting first",
  access: handInPermissions.follow,
  query: handInsQuery,
  response: pageOf(handInShape),
  handle(context, { query }) {
    const { search, state } = query;
    const where = and(
      ofOthers(context),
      equalsIfGiven(handIns.state, state),
      equalsIfGiven(handIns.typeId, query.typeId),
      equalsIfGiven(handIns.companyId, query.companyId),
      equalsIfGiven(handIns.workerId, query.workerId),
      equalsIfGiven(handIns.sourceId, query.sourceId),
      query.overdue ? isOverdue(context.now) : undefined,
      search ? or(matchesWorker(search), hasWords(documentTypes.foldedName, search)) : undefined,
    );
    return listHandIns(context, query, byChange(state === 'answered' ? 'asc' : 'desc'), where);
  },
});

export const ownHandInsRoute = route({
  method: 'GET',
  path: '/me/hand-ins',
  summary: 'What the caller was asked for and what they handed in, under all their contracts',
  access: handInPermissions.own,
  query: ownHandInsQuery,
  response: pageOf(handInShape),
  handle(context, { query }) {
    const shown = query.show && { owed: isOwed, sent: isNotNull(handIns.answeredAt) }[query.show];
    return listHandIns(context, query, byChange('desc'), and(handInsInScope(context), shown));
  },
});

export const handInCounts: WaitingCount[] = [
  {
    id: 'handInsToReview',
    permission: handInPermissions.follow,
    count: (context) => context.db.$count(handIns, and(ofOthers(context), eq(handIns.state, 'answered'))),
  },
  {
    id: 'ownHandInsOwed',
    permission: handInPermissions.own,
    count: (context) => context.db.$count(handIns, and(handInsInScope(context), isOwed)),
  },
];
