import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { centavos } from '../../../rules/money.ts';
import { holdersOf } from '../../access/server/index.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import type { Moving } from '../../trash/server/index.ts';
import { orderNotices, refuse } from '../locales/server.ts';
import { type OrderInput, orderInput, orderShape, ordersQuery, programmePermissions, termsShape } from '../schemas.ts';
import { hasOperator } from './customers.ts';
import { findOrder, type Order, orderLink, pageOfOrders, requireState } from './orders.ts';
import { hasProgramme } from './ranges.ts';
import { cardOrders } from './tables.ts';
import { currentTerms } from './terms.ts';

const ordersInScope = (actor: Actor): SQL =>
  inScope(actor, { customerId: cardOrders.holderId, companyId: cardOrders.companyId });

const companiesInScope = ({ db, actor }: ActorContext, only?: SQL): Promise<{ id: string; name: string }[]> =>
  db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(and(inScope(actor, { customerId: companies.customerId, companyId: companies.id }), only))
    .orderBy(companies.foldedName);

async function tellAdministrators(operator: Context, { id, number, companyName }: Order): Promise<void> {
  const administrators = await holdersOf(operator, 'ADMIN', [programmePermissions.fulfil]);
  const letter = { values: { company: companyName, code: String(number) }, link: orderLink(id) };
  await notify(
    operator,
    orderNotices.requested,
    administrators.map(({ personId }) => ({ personId, ...letter })),
  );
}

export async function placeOrder(context: ActorContext, input: OrderInput): Promise<{ id: string }> {
  const { idempotencyKey, companyId, quantity } = input;
  const company = found((await companiesInScope(context, eq(companies.id, companyId)))[0]);
  if (!(await hasProgramme(context))) throw refuse('NO_CARD_PROGRAMME');
  const { issueFee } = await currentTerms(context);

  const { order, isNew } = await atOperator(context, async (operator) => {
    await takeTurn(operator, 'card-orders');
    const sameKey = and(eq(cardOrders.holderId, context.customerId), eq(cardOrders.idempotencyKey, idempotencyKey));
    const [earlier] = await operator.db
      .select()
      .from(cardOrders)
      .where(ofCustomer(operator, cardOrders, sameKey));
    if (earlier && (earlier.companyId !== companyId || earlier.quantity !== quantity)) throw refuse('KEY_REUSED');
    if (earlier) return { order: earlier, isNew: false };

    const [placed] = await operator.db
      .insert(cardOrders)
      .values({
        ...input,
        customerId: operator.customerId,
        number: (await operator.db.$count(cardOrders, ofCustomer(operator, cardOrders))) + 1,
        holderId: context.customerId,
        companyName: company.name,
        fee: centavos(issueFee * quantity),
        state: 'requested',
        authorId: context.actor.personId,
        authorName: context.actor.name,
        createdAt: context.now,
      })
      .returning();
    await tellAdministrators(operator, found(placed));
    return { order: found(placed), isNew: true };
  });
  const after = { number: order.number, quantity };
  if (isNew) await audit(context, { action: 'card-order.placed', subjectId: order.id, companyId, after });
  return { id: order.id };
}

async function cancelOrder(context: ActorContext, id: string): Promise<void> {
  const { companyId, number } = await atOperator(context, async (operator) => {
    const order = await findOrder(operator, id, { reach: ordersInScope(context.actor), lock: true });
    requireState(order, 'requested');
    await operator.db
      .update(cardOrders)
      .set({ state: 'cancelled', decidedAt: context.now })
      .where(byId(operator, cardOrders, id));
    return order;
  });
  await audit(context, { action: 'card-order.cancelled', subjectId: id, companyId, after: { number } });
}

/** Cards shipped to a deleted company would have nowhere to go. */
export async function keepOrderingCompanies(context: Context, going: Moving): Promise<void> {
  const companyIds = going.keysOf(companies);
  if (companyIds.length === 0 || !(await hasOperator(context))) return;
  const { holderId, companyId, companyName, number, state } = cardOrders;
  const awaited = and(
    eq(holderId, context.customerId),
    anyOf(companyId, companyIds),
    inArray(state, ['requested', 'accepted']),
  );
  const [open] = await atOperator(context, async (operator) =>
    operator.db
      .select({ number, companyName })
      .from(cardOrders)
      .where(ofCustomer(operator, cardOrders, awaited))
      .limit(1),
  );
  if (open) throw refuse('COMPANY_AWAITS_CARDS', open);
}

export const customerOrderRoutes = [
  route({
    method: 'GET',
    path: '/card-options',
    summary: "Whether the portal offers cards, at which fees and limits, and for which of the caller's companies",
    access: programmePermissions.viewCards,
    response: z.object({
      offered: z.boolean(),
      terms: termsShape,
      companies: z.array(z.object({ id: z.uuid(), name: z.string() })),
    }),
    handle: async (context) => ({
      offered: await hasProgramme(context),
      terms: await currentTerms(context),
      companies: await companiesInScope(context),
    }),
  }),
  route({
    method: 'GET',
    path: '/card-orders',
    summary: "The companies' orders for cards, newest first",
    access: programmePermissions.viewCards,
    query: ordersQuery,
    response: pageOf(orderShape),
    handle: (context, { query }) =>
      atOperator(context, (operator) => pageOfOrders(operator, query, ordersInScope(context.actor))),
  }),
  route({
    method: 'POST',
    path: '/card-orders',
    summary: "Order cards, at today's fee. A key orders once",
    access: programmePermissions.order,
    body: orderInput,
    response: z.object({ id: z.uuid() }),
    status: 201,
    handle: (context, { body }) => placeOrder(context, body),
  }),
  route({
    method: 'POST',
    path: '/card-orders/:id/cancellation',
    summary: 'Cancel an order that has not been accepted',
    access: programmePermissions.order,
    params: idParams,
    handle: (context, { params }) => cancelOrder(context, params.id),
  }),
];
