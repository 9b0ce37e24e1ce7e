import { and, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { say } from '../../../rules/language.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { matchesWorker } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import {
  type IssueView,
  issueDocumentShape,
  issueDocumentsQuery,
  issueShape,
  issuesQuery,
  kitCategories,
  kitPermissions,
  type Standing,
  standings,
  summaryShape,
} from '../schemas.ts';
import { kitsInScope } from './find-kit.ts';
import {
  countWhere,
  isUnfinished,
  itsDocument,
  kitDocumentsInScope,
  standing,
  theirsToCancel,
  theirsToManage,
} from './issue-scope.ts';
import { type KitIssue, kitDocuments, kitIssues, kits } from './tables.ts';

interface Filters {
  search?: string | undefined;
  standing?: Standing | undefined;
}

function fitting(context: ActorContext, filters: Filters): SQL | undefined {
  const searched = context.db
    .select({ id: contracts.id })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .where(ofCustomer(context, contracts, matchesWorker(filters.search)));
  return and(
    kitDocumentsInScope(context),
    filters.search ? inArray(kitDocuments.contractId, searched) : undefined,
    filters.standing && eq(standing, filters.standing),
  );
}

/** Whoever reaches one of its documents sees an issue. */
function issuesWith(context: ActorContext, filters: Filters = {}): SQL {
  const reached = context.db
    .select({ id: kitDocuments.issueId })
    .from(kitDocuments)
    .leftJoin(workerDocuments, itsDocument(context))
    .where(fitting(context, filters));
  return ofCustomer(context, kitIssues, inArray(kitIssues.id, reached));
}

export async function findIssue(context: ActorContext, id: string): Promise<KitIssue> {
  const [issue] = await context.db
    .select()
    .from(kitIssues)
    .where(and(issuesWith(context), eq(kitIssues.id, id)));
  return found(issue);
}

async function presentIssues(context: ActorContext, issues: readonly KitIssue[]): Promise<IssueView[]> {
  const byStanding = Object.fromEntries(standings.map((one) => [one, countWhere(eq(standing, one))]));
  const tallies = await context.db
    .select({
      id: kitDocuments.issueId,
      total: sql<number>`count(*)::int`,
      workers: sql<number>`count(distinct ${kitDocuments.contractId})::int`,
      firstName: sql<string>`min(${people.name})`,
      counts: byStanding as Record<Standing, SQL<number>>,
      retriable: countWhere(and(eq(standing, 'stopped'), theirsToManage(context.actor))),
      cancellable: countWhere(and(isUnfinished, theirsToCancel(context.actor))),
    })
    .from(kitDocuments)
    .leftJoin(workerDocuments, itsDocument(context))
    .innerJoin(people, ofCustomer(context, people, eq(people.id, kitDocuments.workerId)))
    .where(
      and(
        kitDocumentsInScope(context),
        anyOf(
          kitDocuments.issueId,
          issues.map(({ id }) => id),
        ),
      ),
    )
    .groupBy(kitDocuments.issueId);
  const issuing = may(context.actor, kitPermissions.issue);
  return issues.map((issue) => {
    const { total, workers, firstName, counts, retriable, cancellable } = found(
      tallies.find(({ id }) => id === issue.id),
    );
    return {
      ...{ ...issue, total, workers, counts },
      issuedAt: issue.issuedAt.toISOString(),
      issuedBy: issue.issuedByName,
      workerName: workers === 1 ? firstName : null,
      cancellationReason: counts.cancelled > 0 ? issue.cancellationReason : null,
      can: { retry: issuing && retriable > 0, cancel: issuing && cancellable > 0 },
    };
  });
}

export async function showIssue(context: ActorContext, id: string): Promise<IssueView> {
  return found((await presentIssues(context, [await findIssue(context, id)]))[0]);
}

export const listIssuesRoute = route({
  method: 'GET',
  path: '/kit-issues',
  summary: 'Issues of kits and templates, newest first, counting the documents that the caller reaches',
  access: kitPermissions.view,
  query: issuesQuery,
  response: pageOf(issueShape),
  async handle(context, { query }) {
    const page = await readPage(context, query, [[kitIssues.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, issue: kitIssues })
        .from(kitIssues)
        .where(and(issuesWith(context, query), equalsIfGiven(kitIssues.category, query.category), after))
        .$dynamic(),
    );
    return {
      ...page,
      items: await presentIssues(
        context,
        page.items.map(({ issue }) => issue),
      ),
    };
  },
});

export const getIssueRoute = route({
  method: 'GET',
  path: '/kit-issues/:id',
  summary: 'One issue. It is still being made while `counts.queued` is above zero',
  access: kitPermissions.view,
  params: idParams,
  response: issueShape,
  handle: (context, { params }) => showIssue(context, params.id),
});

export const listIssueDocumentsRoute = route({
  method: 'GET',
  path: '/kit-issues/:id/documents',
  summary: "An issue's documents, worker by worker, with why each stopped one did",
  access: kitPermissions.view,
  params: idParams,
  query: issueDocumentsQuery,
  response: pageOf(issueDocumentShape),
  async handle(context, { params, query }) {
    await findIssue(context, params.id);
    const { id, title, mode, workerId, reason, documentId, position } = kitDocuments;
    const page = await readPage(context, query, [[position, 'asc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, id, title, mode, workerId, reason, documentId, standing, workerName: people.name })
        .from(kitDocuments)
        .leftJoin(workerDocuments, itsDocument(context))
        .innerJoin(people, ofCustomer(context, people, eq(people.id, workerId)))
        .where(and(fitting(context, query), eq(kitDocuments.issueId, params.id), after))
        .$dynamic(),
    );
    return mapPage(page, (row) => ({ ...row, reason: row.reason && say(row.reason, context.language) }));
  },
});

export const summaryRoute = route({
  method: 'GET',
  path: '/kit-summary',
  summary: 'For each category: its kits, and the documents still unsigned, still unread, and stopped',
  access: kitPermissions.view,
  response: summaryShape,
  async handle(context) {
    const waits = eq(standing, 'waiting');
    const tallies = await context.db
      .select({
        category: kitIssues.category,
        unsigned: countWhere(and(waits, eq(kitDocuments.mode, 'sign'))),
        unread: countWhere(and(waits, ne(kitDocuments.mode, 'sign'))),
        stopped: countWhere(eq(standing, 'stopped')),
      })
      .from(kitDocuments)
      .leftJoin(workerDocuments, itsDocument(context))
      .innerJoin(kitIssues, ofCustomer(context, kitIssues, eq(kitIssues.id, kitDocuments.issueId)))
      .where(kitDocumentsInScope(context))
      .groupBy(kitIssues.category);
    const offered = await context.db.select({ category: kits.category }).from(kits).where(kitsInScope(context));
    const categories = kitCategories.map((category) => ({
      ...{ category, unsigned: 0, unread: 0, stopped: 0 },
      ...tallies.find((tally) => tally.category === category),
      kits: offered.filter((kit) => kit.category === category).length,
    }));
    return { categories };
  },
});

export const stoppedIssues: WaitingCount = {
  id: 'kitIssuesStopped',
  permission: kitPermissions.view,
  async count(context) {
    const stopped = await context.db
      .selectDistinct({ id: kitDocuments.issueId })
      .from(kitDocuments)
      .where(and(kitDocumentsInScope(context), eq(kitDocuments.state, 'stopped')));
    return stopped.length;
  },
};
