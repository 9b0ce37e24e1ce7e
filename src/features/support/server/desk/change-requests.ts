import { max } from 'drizzle-orm';
import type { z } from 'zod';
import { requirePermission } from '../../../../platform/server/actor.ts';
import { audit } from '../../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../../platform/server/database/take-turn.ts';
import { spend } from '../../../../platform/server/limits/limits.ts';
import { found, refuseRequest } from '../../../../platform/server/refusal.ts';
import { say } from '../../../../rules/language.ts';
import { fold } from '../../../../rules/names.ts';
import { atCustomer, currentCustomer } from '../../../customers/server/index.ts';
import { type acts, deskNotices, deskWords, refuse } from '../../locales/server.ts';
import { supportPermissions, type supportRequestInput } from '../../schemas.ts';
import { endGrant, grantSupport, isLive } from '../grant-support.ts';
import { supportMessages, supportRequests } from '../tables.ts';
import { atDesk, findRequest, grantsOf, mayLetIn, type SupportRequest, sideOf } from './find-requests.ts';
import { tellDesk, tellRequester } from './tell.ts';

const customerMessages = {
  name: 'support-messages',
  times: 30,
  minutes: 60,
  refuse: () => refuse('TOO_MANY_SUPPORT_MESSAGES'),
};

/** What was said stays out of the trail, which more people read. */
const record = (context: ActorContext, action: keyof typeof acts, { id, number }: SupportRequest): Promise<void> =>
  audit(context, { action, subjectId: id, after: { number } });

async function lockUnclosed(context: ActorContext, id: string): Promise<SupportRequest> {
  const request = await findRequest(context, id, { lock: true });
  if (request.state === 'closed') throw refuse('SUPPORT_REQUEST_CLOSED');
  return request;
}

function change(context: ActorContext, id: string, changes: Partial<SupportRequest>): Promise<void> {
  return atDesk(context, async (desk) => {
    await desk.db
      .update(supportRequests)
      .set({ ...changes, updatedAt: desk.now })
      .where(byId(desk, supportRequests, id));
  });
}

async function addMessage(context: ActorContext, requestId: string, body: string): Promise<void> {
  const { personId: authorId, name: authorName } = context.actor;
  const side = sideOf(context);
  if (side === 'customer') await spend(context, customerMessages, authorId);
  await atDesk(context, async ({ db, customerId, now }) => {
    await db
      .insert(supportMessages)
      .values({ customerId, requestId, side, authorId, authorName, body, createdAt: now });
  });
}

async function hasLiveAccess(context: ActorContext, request: SupportRequest): Promise<boolean> {
  return [...(await grantsOf(context, [request])).values()].some((grant) => isLive(grant, context.now));
}

async function endAccess(context: ActorContext, request: SupportRequest): Promise<void> {
  if (!(await hasLiveAccess(context, request))) return;
  await atCustomer(context, request.requesterCustomerId, (there) => endGrant(there, found(request.supportGrantId)));
}

/** The token itself is thrown away: support enters from the request, so nothing has to be copied or sent. */
export async function giveAccess(context: ActorContext, id: string, hours: number): Promise<void> {
  if (!mayLetIn(context)) throw refuseRequest('FORBIDDEN');
  const request = await lockUnclosed(context, id);
  if (await hasLiveAccess(context, request)) throw refuse('SUPPORT_ACCESS_LIVE');
  const reason = say(deskWords.grantReason, context.language, { number: request.number, subject: request.subject });
  await change(context, id, { supportGrantId: (await grantSupport(context, { reason, hours })).id });
}

export async function revokeAccess(context: ActorContext, id: string): Promise<void> {
  requirePermission(context.actor, supportPermissions.grant);
  await endAccess(context, await findRequest(context, id, { lock: true }));
}

export async function openRequest(
  context: ActorContext,
  { subject, message, accessHours }: z.output<typeof supportRequestInput>,
): Promise<string> {
  const { personId: requesterId, name: requesterName, customerId: requesterCustomerId } = context.actor;
  const customer = await currentCustomer(context);
  const request = await atDesk(context, async (desk) => {
    const { db, customerId, now } = desk;
    await takeTurn(desk, 'support request numbers');
    const [last] = await db
      .select({ number: max(supportRequests.number) })
      .from(supportRequests)
      .where(ofCustomer(desk, supportRequests));
    const number = (last?.number ?? 0) + 1;
    const foldedWords = fold(`${number} ${subject} ${customer.name} ${requesterName}`);
    const requester = { requesterCustomerId, requesterId, requesterName };
    const [added] = await db
      .insert(supportRequests)
      .values({ customerId, ...requester, number, subject, foldedWords, state: 'open', createdAt: now, updatedAt: now })
      .returning();
    return found(added);
  });
  await addMessage(context, request.id, message);
  await record(context, 'support-request.opened', request);
  if (accessHours) await giveAccess(context, request.id, accessHours);
  await tellDesk(context, deskNotices.opened, request);
  return request.id;
}

export async function writeInRequest(context: ActorContext, id: string, message: string): Promise<void> {
  const request = await lockUnclosed(context, id);
  const fromDesk = sideOf(context) === 'desk';
  await addMessage(context, id, message);
  await change(context, id, { state: fromDesk ? 'answered' : 'open' });
  await record(context, 'support-request.written', request);
  if (fromDesk) await tellRequester(context, deskNotices.answered, request);
  else if (request.state === 'answered') await tellDesk(context, deskNotices.continued, request);
}

/** Access that was given for a request ends with it. */
export async function closeRequest(context: ActorContext, id: string): Promise<void> {
  const request = await lockUnclosed(context, id);
  await change(context, id, { state: 'closed', closedByName: context.actor.name });
  await endAccess(context, request);
  await record(context, 'support-request.closed', request);
  if (sideOf(context) === 'desk') await tellRequester(context, deskNotices.closed, request);
}
