import { eq, getTableColumns, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { refuse } from '../locales/server.ts';
import { type OrderState, type orderShape, type ordersQuery, programmePermissions } from '../schemas.ts';
import { withCustomerNames } from './customers.ts';
import { cardAllotments, cardOrders } from './tables.ts';

export type Order = typeof cardOrders.$inferSelect;
export type ShownOrder = z.output<typeof orderShape>;

export const orderLink = (id: string): string => `/administrador/visualizar-solicitacao/${id}`;

/** With `lock`, its state holds until the transaction ends. */
export async function findOrder(
  operator: Context,
  id: string,
  { reach, lock }: { reach?: SQL; lock?: true } = {},
): Promise<Order> {
  const query = operator.db
    .select()
    .from(cardOrders)
    .where(ofCustomer(operator, cardOrders, eq(cardOrders.id, id), reach));
  return found((await (lock ? query.for('no key update') : query))[0]);
}

export function requireState(order: Order, state: OrderState): void {
  if (order.state !== state) throw refuse('ORDER_MOVED_ON');
}

export const allotmentsOf = (operator: Context, orderIds: string[]): Promise<(typeof cardAllotments.$inferSelect)[]> =>
  operator.db
    .select()
    .from(cardAllotments)
    .where(ofCustomer(operator, cardAllotments, anyOf(cardAllotments.orderId, orderIds)))
    .orderBy(cardAllotments.firstSerial);

export async function presentOrders(operator: Context, orders: readonly Order[]): Promise<ShownOrder[]> {
  const actor = found(operator.actor);
  const [places, fulfils] = [may(actor, programmePermissions.order), may(actor, programmePermissions.fulfil)];
  const parts = groupsByKey(
    await allotmentsOf(
      operator,
      orders.map(({ id }) => id),
    ),
    ({ orderId }) => orderId,
  );
  return (await withCustomerNames(operator, orders)).map((order) => ({
    ...order,
    serials: parts.get(order.id) ?? [],
    createdAt: order.createdAt.toISOString(),
    decidedAt: order.decidedAt?.toISOString() ?? null,
    shippedAt: order.shippedAt?.toISOString() ?? null,
    can: {
      cancel: places && order.state === 'requested',
      decide: fulfils && order.state === 'requested',
      ship: fulfils && order.state === 'accepted',
    },
  }));
}

export async function pageOfOrders(
  operator: Context,
  query: z.output<typeof ordersQuery>,
  reach?: SQL,
): Promise<Page<ShownOrder>> {
  const page = await readPage(operator, query, [[cardOrders.number, 'desc']], ({ cursor, after }) =>
    operator.db
      .select({ cursor, ...getTableColumns(cardOrders) })
      .from(cardOrders)
      .where(ofCustomer(operator, cardOrders, reach, equalsIfGiven(cardOrders.state, query.state), after))
      .$dynamic(),
  );
  return { ...page, items: await presentOrders(operator, page.items) };
}

export const countOrders = (operator: Context, state: OrderState): Promise<number> =>
  operator.db.$count(cardOrders, ofCustomer(operator, cardOrders, eq(cardOrders.state, state)));
