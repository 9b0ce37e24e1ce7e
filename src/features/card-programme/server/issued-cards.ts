import { and, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { type CardState, issuedCardShape, issuedCardsQuery, programmePermissions } from '../schemas.ts';
import { customersNamed, withCustomerNames } from './customers.ts';
import { cardOrders, issuedCards } from './tables.ts';

/** Heard at the customer that ordered them. */
export const cardsShipped = new DomainEvent<{ companyId: string; cards: { id: string; serial: number }[] }>();

/** Called at a customer, in the transaction that changes its cards. */
export function reportCardState(context: Context, ids: string[], state: CardState): Promise<void> {
  return atOperator(context, async (operator) => {
    await operator.db
      .update(issuedCards)
      .set({ state })
      .where(ofCustomer(operator, issuedCards, anyOf(issuedCards.id, ids)));
  });
}

const { id, serial, state, orderId } = issuedCards;
const columns = { id, serial, state, orderId, holderId: cardOrders.holderId, companyName: cardOrders.companyName };
const itsOrder = and(eq(cardOrders.customerId, issuedCards.customerId), eq(cardOrders.id, orderId));

export async function findIssuedCard(
  operator: Context,
  cardId: string,
): Promise<z.output<typeof issuedCardShape> & { holderId: string }> {
  const rows = await operator.db
    .select(columns)
    .from(issuedCards)
    .innerJoin(cardOrders, itsOrder)
    .where(byId(operator, issuedCards, cardId));
  return found((await withCustomerNames(operator, rows))[0]);
}

async function matching(context: Context, search: string | undefined): Promise<SQL | undefined> {
  if (!search) return undefined;
  if (/^\d{1,12}$/.test(search)) return eq(serial, Number(search));
  return anyOf(cardOrders.holderId, await customersNamed(context, search));
}

export const listIssuedCardsRoute = route({
  method: 'GET',
  path: '/card-programme/cards',
  summary: "Every customer's cards, by serial, without their workers or balances",
  access: programmePermissions.view,
  query: issuedCardsQuery,
  response: pageOf(issuedCardShape),
  async handle(context, { query }) {
    const wanted = and(await matching(context, query.search), equalsIfGiven(state, query.state));
    const page = await readPage(context, query, [[serial, 'asc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, ...columns })
        .from(issuedCards)
        .innerJoin(cardOrders, itsOrder)
        .where(ofCustomer(context, issuedCards, wanted, after))
        .$dynamic(),
    );
    return { ...page, items: await withCustomerNames(context, page.items) };
  },
});
