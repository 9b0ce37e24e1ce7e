import { eq } from 'drizzle-orm';
import { requirePermission } from '../../../../platform/server/actor.ts';
import { idParams, type Route, route } from '../../../../platform/server/http/route.ts';
import { pageOf } from '../../../../platform/shared/paging.ts';
import type { Permission } from '../../../../platform/shared/permission.ts';
import { refuse } from '../../locales/server.ts';
import {
  supportAccessInput,
  supportMessageInput,
  supportPermissions,
  supportRequestInput,
  supportRequestShape,
  supportRequestsQuery,
  supportThreadShape,
} from '../../schemas.ts';
import { enterWithGrant } from '../enter-with-token.ts';
import { supportGrants } from '../tables.ts';
import { closeRequest, giveAccess, openRequest, revokeAccess, writeInRequest } from './change-requests.ts';
import { findRequest, listRequests, readThread } from './find-requests.ts';

function routesOfBothSides(path: string, access: Permission, whose: string): Route[] {
  return [
    route({
      method: 'GET',
      path,
      summary: `${whose} support requests, the latest to change first`,
      access,
      query: supportRequestsQuery,
      response: pageOf(supportRequestShape),
      handle: (context, { query }) => listRequests(context, query),
    }),
    route({
      method: 'GET',
      path: `${path}/:id`,
      summary: 'A support request, with its messages',
      access,
      params: idParams,
      response: supportThreadShape,
      handle: (context, { params }) => readThread(context, params.id),
    }),
    route({
      method: 'POST',
      path: `${path}/:id/messages`,
      summary: 'Write in a support request, which then waits for the other side',
      access,
      params: idParams,
      body: supportMessageInput,
      handle: (context, { params, body }) => writeInRequest(context, params.id, body.message),
    }),
    route({
      method: 'POST',
      path: `${path}/:id/closure`,
      summary: 'Close a support request for good, and revoke its token',
      access,
      params: idParams,
      handle: (context, { params }) => closeRequest(context, params.id),
    }),
  ];
}

export const deskRoutes: Route[] = [
  ...routesOfBothSides('/support-requests', supportPermissions.ask, "The customer's"),
  ...routesOfBothSides('/support-desk/requests', supportPermissions.answer, "Every customer's"),
  route({
    method: 'POST',
    path: '/support-requests',
    summary: 'Ask support for help; `accessHours` also takes the permission to let support in',
    access: supportPermissions.ask,
    body: supportRequestInput,
    response: supportThreadShape,
    status: 201,
    handle: async (context, { body }) => readThread(context, await openRequest(context, body)),
  }),
  route({
    method: 'POST',
    path: '/support-requests/:id/access',
    summary: 'Give a request a support token; it also takes the permission to let support in',
    access: supportPermissions.ask,
    params: idParams,
    body: supportAccessInput,
    handle: (context, { params, body }) => giveAccess(context, params.id, body.hours),
  }),
  route({
    method: 'DELETE',
    path: '/support-requests/:id/access',
    summary: "Revoke a request's support token",
    access: supportPermissions.ask,
    params: idParams,
    handle: (context, { params }) => revokeAccess(context, params.id),
  }),
  route({
    method: 'POST',
    path: '/support-desk/requests/:id/visit',
    summary: "Enter the customer's HR area with the request's token, for an hour at a time",
    access: supportPermissions.enter,
    params: idParams,
    async handle(context, { params }) {
      requirePermission(context.actor, supportPermissions.answer);
      const { requesterCustomerId, supportGrantId } = await findRequest(context, params.id);
      if (!supportGrantId) throw refuse('INVALID_SUPPORT_TOKEN');
      await enterWithGrant(context, requesterCustomerId, eq(supportGrants.id, supportGrantId));
    },
  }),
];
