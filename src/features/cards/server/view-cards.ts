import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { issuedCardShape, programmePermissions } from '../../card-programme/schemas.ts';
import { findIssuedCard } from '../../card-programme/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { statementLineShape, statementQuery } from '../../ledger/schemas.ts';
import { statementOf } from '../../ledger/server/index.ts';
import { bareEventShape, cardEventShape, cardPermissions, cardShape, cardsQuery } from '../schemas.ts';
import {
  cardsInScope,
  type FundedCard,
  findCard,
  holderLeft,
  matchesCard,
  selectCards,
  serialOf,
  withBalances,
} from './cards.ts';
import { historyOf } from './history.ts';
import { allows } from './moves.ts';
import { cards } from './tables.ts';

function present(context: ActorContext, card: FundedCard): z.output<typeof cardShape> {
  const manages = may(context.actor, cardPermissions.manage);
  const can = (move: keyof typeof allows): boolean => manages && allows[move](card);
  return {
    ...card,
    holderLeft: holderLeft(context, card),
    can: {
      link: can('link'),
      unlink: can('unlink'),
      block: can('block'),
      unblock: can('unblock'),
      replace: can('replace'),
    },
  };
}

export const viewRoutes = [
  route({
    method: 'GET',
    path: '/cards',
    summary: "The companies' cards, by serial",
    access: cardPermissions.view,
    query: cardsQuery,
    response: pageOf(cardShape),
    async handle(context, { query }) {
      const filters = [equalsIfGiven(cards.state, query.state), equalsIfGiven(cards.companyId, query.companyId)];
      const wanted = and(cardsInScope(context.actor), matchesCard(query.search), ...filters);
      const page = await readPage(context, query, [[cards.serial, 'asc']], ({ cursor, after }) =>
        selectCards(context, and(wanted, after), cursor),
      );
      return { ...page, items: (await withBalances(context, page.items)).map((card) => present(context, card)) };
    },
  }),
  route({
    method: 'GET',
    path: '/cards/:id',
    summary: 'One card, with its history',
    access: cardPermissions.view,
    params: idParams,
    response: z.object({ ...cardShape.shape, history: z.array(cardEventShape) }),
    async handle(context, { params }) {
      const card = await findCard(context, params.id);
      const { id, companyId, personId } = card;
      if (personId)
        await audit(context, { action: 'card.viewed', subjectId: id, companyId, personId, after: serialOf(card) });
      return { ...present(context, card), history: await historyOf(context, id) };
    },
  }),
  route({
    method: 'GET',
    path: '/cards/:id/statement',
    summary: 'What was loaded on a card and moved, newest first. Purchases are known only to the issuer',
    access: cardPermissions.view,
    params: idParams,
    query: statementQuery,
    response: pageOf(statementLineShape),
    handle: async (context, { params, query }) =>
      statementOf(context, (await findCard(context, params.id)).account?.id, query),
  }),
  route({
    method: 'GET',
    path: '/card-programme/cards/:id',
    summary:
      "Any customer's card and its history, without names, reasons or amounts. The customer's trail records the read",
    access: programmePermissions.view,
    params: idParams,
    response: issuedCardShape.extend({ lastFour: z.string().nullable(), history: z.array(bareEventShape) }),
    async handle(context, { params: { id } }) {
      const issued = await findIssuedCard(context, id);
      return atCustomer(context, issued.holderId, async (customer) => {
        const { companyId, lastFour } = found((await selectCards(customer, eq(cards.id, id)))[0]);
        await audit(customer, { action: 'card.inspected', subjectId: id, companyId, after: serialOf(issued) });
        return { ...issued, lastFour, history: await historyOf(customer, id) };
      });
    },
  }),
];
