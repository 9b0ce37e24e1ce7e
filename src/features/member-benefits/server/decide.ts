import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords } from '../../../platform/server/database/conditions.ts';
import { mapPage } from '../../../platform/server/database/page.ts';
import { idParams, type Route, route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { findMember, tellMember } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { answeredNotice } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import { type DecisionInput, decisionInput, type RequestKind, requestShape, requestsQuery } from '../schemas.ts';
import { othersThanActor, requireAnother } from './own-case.ts';
import { closeRequest, lockRequest, pageOfRequests, waitingOfKind } from './requests.ts';
import { memberRequests } from './tables.ts';

interface Queue {
  kind: RequestKind;
  path: string;
  permission: Permission;
  countId: string;
  summaries: { list: string; decide: string };
}

const queues: Queue[] = [
  {
    kind: 'service',
    path: '/member-service-requests',
    permission: benefitPermissions.manage,
    countId: 'memberServicesToAnswer',
    summaries: {
      list: "Members' requests for services, newest first",
      decide: 'Say that a service was given, or refuse it',
    },
  },
  {
    kind: 'payout',
    path: '/cashback-payouts',
    permission: benefitPermissions.cashback,
    countId: 'cashbackToPay',
    summaries: {
      list: "Members' requests for cashback by Pix, newest first",
      decide: 'Say that the Pix was sent, or refuse it',
    },
  },
];

async function decide(
  context: ActorContext,
  kind: RequestKind,
  id: string,
  { outcome, answer }: DecisionInput,
): Promise<void> {
  const request = await lockRequest(context, id, eq(memberRequests.kind, kind));
  const member = await findMember(context, request.membershipId);
  await requireAnother(context, member);
  await closeRequest(context, request, outcome, answer);
  await tellMember(context, member, answeredNotice, { link: '/trabalhador/assemat/vantagens?aba=requests' });
}

export const queueRoutes = queues.flatMap(({ kind, path, permission, summaries }): Route[] => [
  route({
    method: 'GET',
    path,
    summary: summaries.list,
    access: permission,
    query: requestsQuery,
    response: pageOf(requestShape),
    async handle(context, { query }) {
      const page = await pageOfRequests(
        context,
        query,
        eq(memberRequests.kind, kind),
        equalsIfGiven(memberRequests.state, query.state),
        query.search ? hasWords(memberships.foldedName, query.search) : undefined,
      );
      const isAnother = await othersThanActor(context);
      return mapPage(page, (request) => ({
        ...request,
        can: { decide: request.state === 'waiting' && isAnother(request.member), cancel: false },
      }));
    },
  }),
  route({
    method: 'POST',
    path: `${path}/:id/decision`,
    summary: summaries.decide,
    access: permission,
    params: idParams,
    body: decisionInput,
    handle: (context, { params, body }) => decide(context, kind, params.id, body),
  }),
]);

export const queueCounts = queues.map(
  ({ kind, permission, countId }): WaitingCount => ({
    id: countId,
    permission,
    count: async (context) => context.db.$count(memberRequests, waitingOfKind(context, kind)),
  }),
);
