import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { type StatementLine, statementLineShape, statementQuery } from '../../ledger/schemas.ts';
import { statementOf } from '../../ledger/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { words } from '../locales/server.ts';
import { cardPermissions, ownCardShape } from '../schemas.ts';
import { blockOwnCard } from './block.ts';
import { type FundedCard, findCard, selectCards, withBalances } from './cards.ts';
import { historyOf } from './history.ts';
import { allows } from './moves.ts';
import { cards } from './tables.ts';

async function ownCards(context: ActorContext): Promise<FundedCard[]> {
  const own = selectCards(context, eq(contracts.workerId, context.actor.personId));
  return withBalances(context, await own.orderBy(eq(cards.state, 'replaced'), desc(cards.serial)));
}

async function wholeStatement(context: Context, { account }: FundedCard): Promise<StatementLine[]> {
  const { items } = await statementOf(context, account?.id, { limit: account?.entryCount || 1 });
  return z.array(statementLineShape).parse(items);
}

export const ownCardData: PersonalData = {
  name: 'cards',
  about: words.personalData,
  async read(context) {
    const records: object[] = [];
    for (const card of await ownCards(context)) {
      const { serial, lastFour, state, companyName, balance } = card;
      const [history, statement] = [await historyOf(context, card.id), await wholeStatement(context, card)];
      records.push({ serial, lastFour, state, companyName, balance, history, statement });
    }
    return { records };
  },
};

export const ownCardRoutes = [
  route({
    method: 'GET',
    path: '/me/cards',
    summary: "The caller's cards, those in use first",
    access: cardPermissions.own,
    response: pageOf(ownCardShape),
    async handle(context) {
      const blocks = may(context.actor, cardPermissions.blockOwn);
      return wholePage(
        (await ownCards(context)).map((card) => ({ ...card, can: { block: blocks && allows.block(card) } })),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/me/cards/:id/statement',
    summary: "What was loaded on the caller's card and moved, newest first",
    access: cardPermissions.own,
    params: idParams,
    query: statementQuery,
    response: pageOf(statementLineShape),
    handle: async (context, { params, query }) =>
      statementOf(context, (await findCard(context, params.id)).account?.id, query),
  }),
  route({
    method: 'POST',
    path: '/me/cards/:id/block',
    summary: 'Block a lost card, and tell finance. The issuer is told in the next file',
    access: cardPermissions.blockOwn,
    params: idParams,
    handle: (context, { params }) => blockOwnCard(context, params.id),
  }),
];
