import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { instructIssuer } from '../../card-programme/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { cardLinks } from '../links.ts';
import { cardNotices } from '../locales/server.ts';
import { cardPermissions, reasonInput } from '../schemas.ts';
import { lockCard, requireCard } from './cards.ts';
import { changeCards } from './history.ts';
import { allows } from './moves.ts';
import { tellHolder } from './tell.ts';

export async function blockCard(context: ActorContext, id: string, reason: string): Promise<void> {
  const card = await lockCard(context, id);
  requireCard(card, allows.block(card));
  await changeCards(context, 'blocked', [card], reason);
  await tellHolder(context, cardNotices.blocked, card);
  await instructIssuer(context, card, { kind: 'block' });
}

/** Purchases go on until the issuer has the next file, so finance is told, and can call it sooner. */
export async function blockOwnCard(context: ActorContext, id: string): Promise<void> {
  const card = await lockCard(context, id);
  requireCard(card, allows.block(card));
  await changeCards(context, 'blocked', [card]);
  const letter = { values: { code: card.lastFour, worker: card.holderName }, link: cardLinks.card(id) };
  const finance = await peopleWhoMay(context, cardPermissions.manage, card.companyId);
  await notify(
    context,
    cardNotices.lost,
    finance.map((personId) => ({ personId, ...letter })),
  );
  await instructIssuer(context, card, { kind: 'block' });
}

async function unblockCard(context: ActorContext, id: string, reason: string): Promise<void> {
  const card = await lockCard(context, id);
  requireCard(card, allows.unblock(card));
  await changeCards(context, 'unblocked', [card], reason);
  await tellHolder(context, cardNotices.unblocked, card);
  await instructIssuer(context, card, { kind: 'unblock' });
}

export const blockRoutes = [
  route({
    method: 'POST',
    path: '/cards/:id/block',
    summary: 'Block a card: it takes no load, and the issuer is told in the next file',
    access: cardPermissions.manage,
    params: idParams,
    body: reasonInput,
    handle: (context, { params, body }) => blockCard(context, params.id, body.reason),
  }),
  route({
    method: 'POST',
    path: '/cards/:id/release',
    summary: 'Unblock a card',
    access: cardPermissions.manage,
    params: idParams,
    body: reasonInput,
    handle: (context, { params, body }) => unblockCard(context, params.id, body.reason),
  }),
];
