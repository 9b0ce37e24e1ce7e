import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { fill } from '../../../rules/language.ts';
import { sum } from '../../../rules/money.ts';
import { chargeFees } from '../../balances/server/index.ts';
import { isActor } from '../../boletos/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { orderNotices, refuse, words } from '../locales/server.ts';
import {
  acceptanceInput,
  orderShape,
  ordersQuery,
  programmePermissions,
  refusalInput,
  shipmentInput,
} from '../schemas.ts';
import { cardsShipped } from './issued-cards.ts';
import { allotmentsOf, findOrder, type Order, pageOfOrders, presentOrders, requireState } from './orders.ts';
import { findRange, lockStock, readRanges, stockOf } from './ranges.ts';
import { cardAllotments, cardOrders, cardRanges, issuedCards } from './tables.ts';

type Outcome = Partial<Order> & { state: 'accepted' | 'refused' | 'shipped' };

/** The act goes in the trails of both the operator and the customer. */
async function moveOrder(context: ActorContext, order: Order, outcome: Outcome): Promise<void> {
  const { id, number, quantity, holderId, companyId, authorId } = order;
  const { state, reason } = outcome;
  await context.db
    .update(cardOrders)
    .set(outcome)
    .where(byId(context, cardOrders, id));
  const act = { action: `card-order.${state}` as const, subjectId: id, after: { number, quantity, reason } };
  if (holderId !== context.customerId) await audit(context, act);
  await atCustomer(context, holderId, async (customer) => {
    await audit(customer, { ...act, companyId });
    const author = { personId: authorId, values: { code: String(number) }, link: '/financeiro/pedidos-cartoes' };
    if (state !== 'accepted') await notify(customer, orderNotices[state], [author]);
  });
}

export async function acceptOrder(context: ActorContext, id: string, rangeId: string | null): Promise<void> {
  await lockStock(context);
  const order = await findOrder(context, id, { lock: true });
  requireState(order, 'requested');
  if (await isActor(context, order.holderId, order.authorId)) throw refuse('OWN_CARD_ORDER');

  const ranges = rangeId ? [await findRange(context, rangeId)] : await readRanges(context);
  const count = sum(ranges.map(stockOf));
  if (count < order.quantity) throw refuse('NOT_ENOUGH_CARDS', { quantity: order.quantity, count });

  let missing = order.quantity;
  for (const range of ranges) {
    const taken = Math.min(missing, stockOf(range));
    if (taken === 0) continue;
    missing -= taken;
    const nextSerial = range.nextSerial + taken;
    const serials = { firstSerial: range.nextSerial, lastSerial: nextSerial - 1 };
    await context.db
      .insert(cardAllotments)
      .values({ customerId: context.customerId, rangeId: range.id, orderId: id, ...serials });
    await context.db
      .update(cardRanges)
      .set({ nextSerial })
      .where(byId(context, cardRanges, range.id));
  }
  await moveOrder(context, order, { state: 'accepted', decidedAt: context.now });
}

async function refuseOrder(context: ActorContext, id: string, reason: string): Promise<void> {
  const order = await findOrder(context, id, { lock: true });
  requireState(order, 'requested');
  await moveOrder(context, order, { state: 'refused', reason, decidedAt: context.now });
}

export async function shipOrder(context: ActorContext, id: string, tracking: string | null): Promise<void> {
  const order = await findOrder(context, id, { lock: true });
  requireState(order, 'accepted');
  const { companyId, number, fee } = order;
  const nextId = idsInSequence();
  const cards = (await allotmentsOf(context, [id])).flatMap(({ firstSerial, lastSerial }) =>
    Array.from({ length: lastSerial - firstSerial + 1 }, (_, at) => ({ id: nextId(), serial: firstSerial + at })),
  );
  await insertMany(
    context,
    issuedCards,
    cards.map((card) => ({ ...card, orderId: id, state: 'stock' as const })),
  );
  await atCustomer(context, order.holderId, async (customer) => {
    await cardsShipped.emit(customer, { companyId, cards });
    const description = fill(words.issueCharge, { number: String(number) });
    await chargeFees(customer, [{ key: `card-order:${id}`, companyId, description, amount: fee }]);
  });
  await moveOrder(context, order, { state: 'shipped', tracking, shippedAt: context.now });
}

export const fulfilmentRoutes = [
  route({
    method: 'GET',
    path: '/card-programme/orders',
    summary: "Every customer's orders for cards, newest first",
    access: programmePermissions.view,
    query: ordersQuery,
    response: pageOf(orderShape),
    handle: (context, { query }) => pageOfOrders(context, query),
  }),
  route({
    method: 'GET',
    path: '/card-programme/orders/:id',
    summary: 'One order',
    access: programmePermissions.view,
    params: idParams,
    response: orderShape,
    handle: async (context, { params }) =>
      found((await presentOrders(context, [await findOrder(context, params.id)]))[0]),
  }),
  route({
    method: 'POST',
    path: '/card-programme/orders/:id/acceptance',
    summary: 'Accept an order, setting serials aside for it',
    access: programmePermissions.fulfil,
    params: idParams,
    body: acceptanceInput,
    handle: (context, { params, body }) => acceptOrder(context, params.id, body.rangeId),
  }),
  route({
    method: 'POST',
    path: '/card-programme/orders/:id/refusal',
    summary: 'Refuse an order, with a reason that the customer reads',
    access: programmePermissions.fulfil,
    params: idParams,
    body: refusalInput,
    handle: (context, { params, body }) => refuseOrder(context, params.id, body.reason),
  }),
  route({
    method: 'POST',
    path: '/card-programme/orders/:id/shipment',
    summary: "Ship an accepted order: its cards join the company's stock, and its fee is charged",
    access: programmePermissions.fulfil,
    params: idParams,
    body: shipmentInput,
    handle: (context, { params, body }) => shipOrder(context, params.id, body.tracking),
  }),
];
