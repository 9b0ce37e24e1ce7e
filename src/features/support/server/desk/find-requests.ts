import { asc, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { readPage } from '../../../../platform/server/database/page.ts';
import { found } from '../../../../platform/server/refusal.ts';
import { outlastsSuspension } from '../../../../platform/server/suspension.ts';
import type { Page } from '../../../../platform/shared/paging.ts';
import { atOperatorIfAny, namesOfCustomers, readAtCustomers } from '../../../customers/server/index.ts';
import {
  type SupportSide,
  supportPermissions,
  type supportRequestShape,
  type supportRequestsQuery,
  type supportThreadShape,
} from '../../schemas.ts';
import { isLive, type SupportGrant, stateOfGrant } from '../grant-support.ts';
import { supportGrants, supportMessages, supportRequests } from '../tables.ts';

export type SupportRequest = typeof supportRequests.$inferSelect;
export type Thread = z.input<typeof supportThreadShape>;
type Presented = z.input<typeof supportRequestShape>;

/** The operator's own HR is a customer of the desk like any other, so the role decides. */
export const sideOf = ({ actor }: ActorContext): SupportSide => (actor.role === 'RH' ? 'customer' : 'desk');

export const atDesk = async <Result>(context: Context, work: (desk: Context) => Promise<Result>): Promise<Result> =>
  found(await atOperatorIfAny(context, async (desk) => ({ result: await work(desk) }))).result;

/** HR limited to some companies reaches only the requests that it opened. */
export function reached(context: ActorContext, desk: Context, ...conditions: (SQL | undefined)[]): SQL {
  if (sideOf(context) === 'desk') return ofCustomer(desk, supportRequests, ...conditions);
  const { scope, personId, customerId } = context.actor;
  const own = scope.kind === 'customer' ? undefined : eq(supportRequests.requesterId, personId);
  return ofCustomer(desk, supportRequests, eq(supportRequests.requesterCustomerId, customerId), own, ...conditions);
}

export async function findRequest(context: ActorContext, id: string, { lock = false } = {}): Promise<SupportRequest> {
  const [request] = await atDesk(context, async (desk) => {
    const query = desk.db
      .select()
      .from(supportRequests)
      .where(reached(context, desk, eq(supportRequests.id, id)));
    return lock ? query.for('no key update') : query;
  });
  return found(request);
}

/** By the token's id. */
export function grantsOf(context: Context, requests: readonly SupportRequest[]): Promise<Map<string, SupportGrant>> {
  const wanted = requests.flatMap(({ requesterCustomerId: customerId, supportGrantId: id }) =>
    id ? [{ customerId, id }] : [],
  );
  return readAtCustomers(context, wanted, async (there, ids) => {
    const grants = await there.db
      .select()
      .from(supportGrants)
      .where(ofCustomer(there, supportGrants, anyOf(supportGrants.id, ids)));
    return grants.map((grant) => [grant.id, grant]);
  });
}

/** A suspended customer may still ask for help, but lets nobody in. */
export const mayLetIn = ({ actor }: ActorContext): boolean =>
  may(actor, supportPermissions.grant) && outlastsSuspension(actor, supportPermissions.grant, 'write');

function allowed(context: ActorContext, request: SupportRequest, grant: SupportGrant | undefined): Presented['can'] {
  const { actor, now } = context;
  const open = request.state !== 'closed';
  const live = grant !== undefined && isLive(grant, now);
  return {
    write: open,
    close: open,
    grantAccess: open && !live && mayLetIn(context),
    revokeAccess: live && may(actor, supportPermissions.grant),
    enter: live && may(actor, supportPermissions.enter) && (grant.usedById ?? actor.personId) === actor.personId,
  };
}

async function present(context: ActorContext, requests: SupportRequest[]): Promise<Presented[]> {
  const grants = await grantsOf(context, requests);
  const names = await namesOfCustomers(
    context,
    requests.map(({ requesterCustomerId }) => requesterCustomerId),
  );
  return requests.map((request) => {
    const grant = grants.get(request.supportGrantId ?? '');
    return {
      ...request,
      customerName: names.get(request.requesterCustomerId) ?? '',
      createdAt: request.createdAt.toISOString(),
      updatedAt: request.updatedAt.toISOString(),
      closedBy: request.closedByName,
      access: grant
        ? {
            state: stateOfGrant(grant, context.now),
            usedBy: grant.usedByName,
            expiresAt: grant.expiresAt.toISOString(),
          }
        : null,
      can: allowed(context, request, grant),
    };
  });
}

export async function readThread(context: ActorContext, id: string): Promise<Thread> {
  const [request] = await present(context, [await findRequest(context, id)]);
  const messages = await atDesk(context, async (desk) =>
    desk.db
      .select()
      .from(supportMessages)
      .where(ofCustomer(desk, supportMessages, eq(supportMessages.requestId, id)))
      .orderBy(asc(supportMessages.id)),
  );
  return {
    ...found(request),
    messages: messages.map((message) => ({ ...message, createdAt: message.createdAt.toISOString() })),
  };
}

export async function listRequests(
  context: ActorContext,
  query: z.output<typeof supportRequestsQuery>,
): Promise<Page<Presented>> {
  const { state, foldedWords, updatedAt, id } = supportRequests;
  const filters = [equalsIfGiven(state, query.state), query.search ? hasWords(foldedWords, query.search) : undefined];
  const order = [
    [updatedAt, 'desc'],
    [id, 'desc'],
  ] as const;
  const page = await atDesk(context, (desk) =>
    readPage(desk, query, order, ({ cursor, after }) =>
      desk.db
        .select({ cursor, request: supportRequests })
        .from(supportRequests)
        .where(reached(context, desk, ...filters, after))
        .$dynamic(),
    ),
  );
  const requests = page.items.map(({ request }) => request);
  return { ...page, items: await present(context, requests) };
}
