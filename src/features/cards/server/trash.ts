import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { deletionProposed, type Moving, trashTable } from '../../trash/server/index.ts';
import { contractsRemoving } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { selectCards, serialOf } from './cards.ts';
import { cardLoads, cards } from './tables.ts';

/** A balance is no obstacle: it counts what was spent too, and emptying it would credit the company with that. */
async function keepCardHolders(context: Context, going: Moving): Promise<void> {
  const contractIds = going.keysOf(contracts);
  if (contractIds.length === 0) return;
  const theirs = await selectCards(context, anyOf(cards.contractId, contractIds));
  const live = theirs.find(({ state }) => state === 'active');
  if (live) throw refuse('CARD_IN_USE', serialOf(live));
}

async function keepLinkedContracts(context: Context, { contractIds }: { contractIds: string[] }): Promise<void> {
  const [card] = await selectCards(context, anyOf(cards.contractId, contractIds)).limit(1);
  if (card) throw refuse('CONTRACT_HAS_CARD', serialOf(card));
}

/** A card and its statement never go: they keep their company, and outlast their worker. */
export const cardsInTrash: Offer[] = [
  trashTable({
    table: cards,
    rules: [
      [cards.companyId, 'holds'],
      [cards.contractId, 'detaches'],
    ],
  }),
  trashTable({ table: cardLoads, rules: [[cardLoads.companyId, 'holds']] }),
  deletionProposed.offer(keepCardHolders),
  contractsRemoving.offer(keepLinkedContracts),
];
