import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { TransferPlace } from '../../balances/server/index.ts';
import { currentTerms, instructIssuer } from '../../card-programme/server/index.ts';
import { refuse } from '../locales/server.ts';
import { cardPermissions } from '../schemas.ts';
import {
  type Card,
  cardsInScope,
  isInUse,
  isOneOf,
  lockCard,
  lockCards,
  matchesCard,
  nameOf,
  openCardAccounts,
  requireCard,
  selectCards,
  withBalances,
} from './cards.ts';
import { creditProblem } from './review-load.ts';
import { cards } from './tables.ts';

const readCard = async (context: Context, id: string): Promise<Card> =>
  found((await selectCards(context, eq(cards.id, id)))[0]);

/** A blocked card may give, which is how a leaver's is emptied. To take, a card meets the rules of a load. */
export const cardPlace: TransferPlace = {
  kind: 'card',
  permission: cardPermissions.load,
  async search(context, search) {
    const wanted = and(cardsInScope(context.actor), isInUse, matchesCard(search));
    const matches = await withBalances(context, await selectCards(context, wanted).orderBy(cards.serial).limit(20));
    return matches.map((card) => ({
      id: card.id,
      companyId: card.companyId,
      name: `${nameOf(context, card)} · ${card.holderName ?? card.companyName}`,
      amount: card.balance,
    }));
  },
  async open(context, id, { side, amount }) {
    const card = await lockCard(context, id);
    requireCard(card, isOneOf(card, 'active', 'blocked'));
    const problem = side === 'to' && creditProblem(context.actor, card, amount, await currentTerms(context));
    if (problem) throw refuse('LOAD_REFUSED', { problems: problem });
    const [account] = await openCardAccounts(context, [card]);
    return {
      id,
      companyId: card.companyId,
      name: nameOf(context, card),
      amount: card.balance,
      accountId: found(account).id,
    };
  },
  async destination(context, id) {
    await lockCards(context);
    let card = await readCard(context, id);
    while (card.replacedById) card = await readCard(context, card.replacedById);
    const [account] = await openCardAccounts(context, [card]);
    return { id: card.id, accountId: found(account).id };
  },
  async recover(context, { endId, ...leg }) {
    const authorId = context.actor.personId;
    await instructIssuer(context, await readCard(context, endId), { kind: 'withdrawal', ...leg, authorId });
  },
  async credited(context, { endId, ...leg }) {
    await instructIssuer(context, await readCard(context, endId), { kind: 'credit', ...leg });
  },
};
