import { eq, inArray, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { accountsInScope } from '../../customer-accounts/server/index.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { namesOfCustomers } from '../../customers/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { deskRequestShape, solutionAnswerInput, solutionPermissions, solutionRequestsQuery } from '../schemas.ts';
import { matching, present } from './request.ts';
import { solutionRequests } from './tables.ts';
import { tellRequester } from './tell.ts';

/** A reseller reaches the requests of the customers that are its own today. */
function reached(context: ActorContext, ...conditions: (SQL | undefined)[]): SQL {
  const managed = context.db
    .select({ id: customerAccounts.managedCustomerId })
    .from(customerAccounts)
    .where(accountsInScope(context));
  const narrowing = context.actor.role === 'ADMIN' ? undefined : inArray(solutionRequests.requesterCustomerId, managed);
  return ofCustomer(context, solutionRequests, narrowing, ...conditions);
}

export const countOpenRequests = async (context: ActorContext): Promise<number> =>
  context.db.$count(solutionRequests, reached(context, eq(solutionRequests.state, 'open')));

export async function answerRequest(context: ActorContext, id: string, answer: string): Promise<void> {
  const { db, actor, now } = context;
  const isIt = reached(context, eq(solutionRequests.id, id));
  const request = found((await db.select().from(solutionRequests).where(isIt).for('update'))[0]);
  if (request.state !== 'open') throw refuse('SOLUTION_REQUEST_SETTLED');
  if (request.requesterId === actor.personId) throw refuse('OWN_SOLUTION_REQUEST');

  await db
    .update(solutionRequests)
    .set({ state: 'answered', answer, answeredByName: actor.name, answeredAt: now })
    .where(isIt);
  await audit(context, { action: 'solution-request.answered', subjectId: id, after: { solution: request.solution } });
  await tellRequester(context, request);
}

export const listDeskRequestsRoute = route({
  method: 'GET',
  path: '/solution-desk/requests',
  summary: "Customers' requests for solutions, newest first; a reseller sees those of its own customers",
  access: solutionPermissions.answer,
  query: solutionRequestsQuery,
  response: pageOf(deskRequestShape),
  async handle(context, { query }) {
    const itsAccount = eq(customerAccounts.managedCustomerId, solutionRequests.requesterCustomerId);
    const page = await readPage(context, query, [[solutionRequests.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, request: solutionRequests, accountId: customerAccounts.id, resellerName: resellers.name })
        .from(solutionRequests)
        .leftJoin(customerAccounts, ofCustomer(context, customerAccounts, itsAccount))
        .leftJoin(resellers, ofCustomer(context, resellers, eq(resellers.id, customerAccounts.resellerId)))
        .where(reached(context, matching(query), after))
        .$dynamic(),
    );
    const names = await namesOfCustomers(
      context,
      page.items.map(({ request }) => request.requesterCustomerId),
    );
    return mapPage(page, ({ request, accountId, resellerName }) => ({
      ...present(context, request),
      customerName: names.get(request.requesterCustomerId) ?? '',
      accountId,
      resellerName,
    }));
  },
});

export const answerRequestRoute = route({
  method: 'POST',
  path: '/solution-desk/requests/:id/answer',
  summary: 'Answer a request, once. An answer switches no module on',
  access: solutionPermissions.answer,
  params: idParams,
  body: solutionAnswerInput,
  handle: (context, { params, body }) => answerRequest(context, params.id, body.answer),
});
