import { eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { solutionPermissions, solutionRequestInput, solutionRequestShape, solutionRequestsQuery } from '../schemas.ts';
import { listSolutions } from './list-solutions.ts';
import { matching, present, type SolutionRequest } from './request.ts';
import { solutionRequests } from './tables.ts';
import { tellSellers } from './tell.ts';

/** At the operator. */
export const solutionRequested = new DomainEvent<{ request: SolutionRequest }>();

const dailyRequests = {
  name: 'solution-requests',
  times: 24,
  minutes: 24 * 60,
  refuse: () => refuse('TOO_MANY_SOLUTION_REQUESTS'),
};

const refusalOf = {
  included: 'SOLUTION_INCLUDED',
  requested: 'SOLUTION_ALREADY_REQUESTED',
  unavailable: 'SOLUTION_UNAVAILABLE',
} as const;

/** A request is the whole customer's, as a module is. */
const own = (context: Context, operator: Context, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(operator, solutionRequests, eq(solutionRequests.requesterCustomerId, context.customerId), ...conditions);

export async function requestSolution(
  context: ActorContext,
  input: z.output<typeof solutionRequestInput>,
): Promise<SolutionRequest> {
  const { personId: requesterId, name: requesterName, customerId: requesterCustomerId } = context.actor;
  await takeTurn(context, 'solution requests');
  const { standing, name, offer } = found((await listSolutions(context)).find(({ id }) => id === input.solution));
  if (standing !== 'available') throw refuse(refusalOf[standing], { name });
  await spend(context, dailyRequests, requesterCustomerId);

  const customer = await currentCustomer(context);
  const request = await atOperator(context, async (operator) => {
    const { db, customerId, now: createdAt } = operator;
    const requester = { requesterCustomerId, requesterId, requesterName };
    const [added] = await db
      .insert(solutionRequests)
      .values({ ...input, ...requester, customerId, offerTitle: offer?.title ?? null, state: 'open', createdAt })
      .returning();
    await tellSellers(operator, found(added), customer.name);
    await solutionRequested.emit(operator, { request: found(added) });
    return found(added);
  });
  await audit(context, {
    action: 'solution-request.created',
    subjectId: request.id,
    after: { solution: input.solution },
  });
  return request;
}

async function withdrawRequest(context: ActorContext, id: string): Promise<void> {
  const { solution } = await atOperator(context, async (operator) => {
    const isIt = own(context, operator, eq(solutionRequests.id, id));
    const [request] = await operator.db.select().from(solutionRequests).where(isIt).for('update');
    if (found(request).state !== 'open') throw refuse('SOLUTION_REQUEST_SETTLED');
    await operator.db.update(solutionRequests).set({ state: 'withdrawn' }).where(isIt);
    return found(request);
  });
  await audit(context, { action: 'solution-request.withdrawn', subjectId: id, after: { solution } });
}

export const listOwnRequestsRoute = route({
  method: 'GET',
  path: '/solution-requests',
  summary: "The customer's requests for solutions, with their answers, newest first",
  access: solutionPermissions.view,
  query: solutionRequestsQuery,
  response: pageOf(solutionRequestShape),
  async handle(context, { query }) {
    const page = await atOperator(context, (operator) =>
      readPage(operator, query, [[solutionRequests.id, 'desc']], ({ cursor, after }) =>
        operator.db
          .select({ cursor, request: solutionRequests })
          .from(solutionRequests)
          .where(own(context, operator, matching(query), after))
          .$dynamic(),
      ),
    );
    return mapPage(page, ({ request }) => present(context, request));
  },
});

export const requestSolutionRoute = route({
  method: 'POST',
  path: '/solution-requests',
  summary: "Ask for a module or a partner's service. It reaches the administrators and the customer's reseller",
  access: solutionPermissions.ask,
  body: solutionRequestInput,
  response: solutionRequestShape,
  status: 201,
  handle: async (context, { body }) => present(context, await requestSolution(context, body)),
});

export const withdrawRequestRoute = route({
  method: 'POST',
  path: '/solution-requests/:id/withdrawal',
  summary: 'Withdraw a request that has not been answered',
  access: solutionPermissions.ask,
  params: idParams,
  handle: (context, { params }) => withdrawRequest(context, params.id),
});
