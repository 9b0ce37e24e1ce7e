import { eq, inArray } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { chunksOf } from '../../../platform/server/database/bulk.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Job } from '../../../platform/server/jobs/job.ts';
import { type Addressed, type Notice, notify } from '../../notifications/server/index.ts';
import { cardLinks } from '../links.ts';
import { cardNotices } from '../locales/server.ts';
import { type Card, selectCards } from './cards.ts';
import { cardLoadLines, cards } from './tables.ts';

const toHolder = ({ personId, lastFour }: Card): Addressed[] =>
  personId ? [{ personId, values: { code: lastFour }, link: cardLinks.own }] : [];

export const tellHolder = (context: Context, notice: Notice, card: Card): Promise<void> =>
  notify(context, notice, toHolder(card));

async function cardsOfLoad(context: Context, loadId: string): Promise<Card[]> {
  const loaded = context.db
    .select({ id: cardLoadLines.cardId })
    .from(cardLoadLines)
    .where(ofCustomer(context, cardLoadLines, eq(cardLoadLines.loadId, loadId)));
  return selectCards(context, inArray(cards.id, loaded));
}

/** Tells each worker once, however often it runs. */
export const announceLoadJob: Job<{ loadId: string }> = {
  name: 'announce-card-load',
  attempts: 10,
  async run(services, { customerId, loadId }) {
    const caller = inBackground(services);
    const loaded = await inCustomer(caller, customerId, (context) => cardsOfLoad(context, loadId));
    for (const some of chunksOf(loaded.flatMap(toHolder), 250))
      await inCustomer(caller, customerId, (context) =>
        notify(context, cardNotices.loaded, some, `card-load:${loadId}`),
      );
  },
};
