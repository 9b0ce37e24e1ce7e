import { eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { sum } from '../../../rules/money.ts';
import { type CardState, programmePermissions } from '../schemas.ts';
import { instructionsIn } from './instructions.ts';
import { countOrders } from './orders.ts';
import { readRanges, stockOf } from './ranges.ts';
import { cardInstructions, cardIssuerFiles, issuedCards } from './tables.ts';

export const figuresRoute = route({
  method: 'GET',
  path: '/card-programme',
  summary: 'The card programme at a glance',
  access: programmePermissions.view,
  response: z.object({
    ranges: z.int(),
    inStock: z.int(),
    ordersToDecide: z.int(),
    ordersToShip: z.int(),
    unlinked: z.int(),
    active: z.int(),
    blocked: z.int(),
    instructionsWaiting: z.int(),
    filesToDownload: z.int(),
    withdrawalsToConfirm: z.int(),
  }),
  async handle(context) {
    const ranges = await readRanges(context);
    const cardsIn = (state: CardState): Promise<number> =>
      context.db.$count(issuedCards, ofCustomer(context, issuedCards, eq(issuedCards.state, state)));
    const notDownloaded = ofCustomer(context, cardIssuerFiles, isNull(cardIssuerFiles.downloadedAt));
    return {
      ranges: ranges.length,
      inStock: sum(ranges.map(stockOf)),
      ordersToDecide: await countOrders(context, 'requested'),
      ordersToShip: await countOrders(context, 'accepted'),
      unlinked: await cardsIn('stock'),
      active: await cardsIn('active'),
      blocked: await cardsIn('blocked'),
      instructionsWaiting: await context.db.$count(cardInstructions, instructionsIn(context, 'waiting')),
      filesToDownload: await context.db.$count(cardIssuerFiles, notDownloaded),
      withdrawalsToConfirm: await context.db.$count(cardInstructions, instructionsIn(context, 'unconfirmed')),
    };
  },
});
