import type { SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { mapPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import { pageOf, pageQuery, wholePage } from '../../../platform/shared/paging.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import {
  atAssociation,
  atAssociationOr,
  lockMember,
  type Member,
  ownMemberships,
  requireOwnActive,
} from '../../association/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import {
  createdShape,
  type MemberRequestView,
  type PayoutInput,
  payoutInput,
  requestShape,
  type ServiceRequestInput,
  serviceRequestInput,
} from '../schemas.ts';
import { closeRequest, lockRequest, type MemberRequest, pageOfRequests, waitingOf } from './requests.ts';
import { findService } from './services.ts';
import { memberRequests } from './tables.ts';
import { moveCashback, walletOf } from './wallet.ts';

type Asked = Pick<MemberRequest, 'kind' | 'cashback'> & Partial<MemberRequest>;

async function file(association: Context, member: Member, asked: Asked, description: Text): Promise<{ id: string }> {
  const { customerId, now } = association;
  const { cashback } = asked;
  const id = newId();
  const balance = (await walletOf(association, member.personId))?.balance ?? 0;
  if (cashback > balance) throw refuse('CASHBACK_TOO_LOW', { balance: formatMoney(balance) });
  const transactionId =
    cashback > 0
      ? await moveCashback(association, member, {
          kind: 'cashback-redemption',
          recordId: id,
          amount: -cashback,
          description,
        })
      : null;
  await association.db
    .insert(memberRequests)
    .values({ ...asked, customerId, id, membershipId: member.id, transactionId, state: 'waiting', createdAt: now });
  await audit(association, { action: 'member-request.filed', subjectId: id, after: { amount: cashback } });
  return { id };
}

export async function askForService(context: ActorContext, input: ServiceRequestInput): Promise<{ id: string }> {
  const own = await requireOwnActive(context);
  return atAssociation(context, async (association) => {
    const member = await lockMember(association, own.id);
    const { id, name, price, active } = await findService(association, input.serviceId);
    if (!active) throw refuse('SERVICE_WITHDRAWN');
    if ((await waitingOf(association, member.id)).some(({ serviceId }) => serviceId === id))
      throw refuse('SERVICE_ALREADY_ASKED');
    if (input.cashback > (price ?? 0)) throw refuse('CASHBACK_ABOVE_PRICE', { price: formatMoney(price ?? 0) });
    const asked: Asked = { ...input, kind: 'service', price, cashback: centavos(input.cashback) };
    return file(association, member, asked, fill(words.spent, { service: name }));
  });
}

/** A former member may too. One waits at a time, so a repeated call takes nothing more. */
export async function askForPayout(context: ActorContext, { amount, ...pix }: PayoutInput): Promise<{ id: string }> {
  const own = (await ownMemberships(context)).find(({ joinedOn }) => joinedOn);
  if (!own) throw refuse('CASHBACK_TOO_LOW', { balance: formatMoney(0) });
  return atAssociation(context, async (association) => {
    const member = await lockMember(association, own.id);
    if ((await waitingOf(association, member.id)).some(({ kind }) => kind === 'payout')) throw refuse('PAYOUT_WAITING');
    return file(association, member, { ...pix, kind: 'payout', cashback: centavos(amount) }, words.paidOut);
  });
}

const madeByActor = async (context: ActorContext): Promise<SQL> =>
  anyOf(
    memberRequests.membershipId,
    (await ownMemberships(context)).map(({ id }) => id),
  );

export async function ownRequests(context: ActorContext, query: PageQuery): Promise<Page<MemberRequestView>> {
  const own = await madeByActor(context);
  return atAssociationOr(context, wholePage([]), async (association) =>
    mapPage(await pageOfRequests(association, query, own), ({ member: _member, ...request }) => ({
      ...request,
      // Staff may have sent a payout's Pix and not yet said so.
      can: { decide: false, cancel: request.state === 'waiting' && request.kind === 'service' },
    })),
  );
}

async function cancelRequest(context: ActorContext, id: string): Promise<void> {
  const own = await madeByActor(context);
  await atAssociation(context, async (association) => {
    const request = await lockRequest(association, id, own);
    if (request.kind === 'payout') throw refuse('PAYOUT_NOT_CANCELLABLE');
    await closeRequest(association, request, 'cancelled', null);
  });
}

export const askRoutes = [
  route({
    method: 'POST',
    path: '/me/member-service-requests',
    summary: 'Ask for a service, paying some of it from cashback if wanted',
    access: benefitPermissions.use,
    body: serviceRequestInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => askForService(context, body),
  }),
  route({
    method: 'POST',
    path: '/me/cashback-payouts',
    summary: 'Ask for cashback to be paid by Pix. It leaves the balance at once',
    access: benefitPermissions.use,
    body: payoutInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => askForPayout(context, body),
  }),
  route({
    method: 'GET',
    path: '/me/member-requests',
    summary: "The caller's requests for services and payouts, newest first",
    access: benefitPermissions.use,
    query: pageQuery,
    response: pageOf(requestShape),
    handle: (context, { query }) => ownRequests(context, query),
  }),
  route({
    method: 'POST',
    path: '/me/member-requests/:id/cancellation',
    summary: 'Cancel a waiting request for a service, and get its cashback back',
    access: benefitPermissions.use,
    params: idParams,
    handle: (context, { params }) => cancelRequest(context, params.id),
  }),
];
