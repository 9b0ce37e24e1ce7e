import { desc, eq } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { reportCardState } from '../../card-programme/server/index.ts';
import type { CardEventKind, cardEventShape } from '../schemas.ts';
import { type Card, serialOf } from './cards.ts';
import { cardEvents, cards } from './tables.ts';

type Change = Exclude<CardEventKind, 'shipped'>;
const stateAfter = {
  linked: 'active',
  unlinked: 'stock',
  blocked: 'blocked',
  unblocked: 'active',
  replaced: 'replaced',
} as const;

/** Writes the cards as given, in the state that the change leads to, with its trace in all the places that keep one. */
export async function changeCards(
  context: ActorContext,
  kind: Change,
  changed: readonly Card[],
  reason: string | null = null,
): Promise<void> {
  const state = stateAfter[kind];
  const byHolder = context.actor.role === 'EMPREGADO';
  const event = { kind, reason, byHolder, authorName: byHolder ? null : context.actor.name, at: context.now };
  await updateMany(
    context,
    cards,
    changed.map(({ id, contractId, lastFour, replacedById }) => ({ id, state, contractId, lastFour, replacedById })),
  );
  await insertMany(
    context,
    cardEvents,
    changed.map(({ id }) => ({ id: newId(), cardId: id, ...event })),
  );
  await reportCardState(
    context,
    changed.map(({ id }) => id),
    state,
  );
  await audit(
    context,
    ...changed.map((card) => ({
      action: `card.${kind}` as const,
      subjectId: card.id,
      companyId: card.companyId,
      ...(card.personId && { personId: card.personId }),
      after: { ...serialOf(card), ...(reason && { reason }) },
    })),
  );
}

export async function receiveCards(
  context: Context,
  shipment: { companyId: string; cards: { id: string; serial: number }[] },
): Promise<void> {
  const { companyId } = shipment;
  const event = { kind: 'shipped' as const, byHolder: false, authorName: context.actor?.name ?? null, at: context.now };
  await insertMany(
    context,
    cards,
    shipment.cards.map((card) => ({ ...card, companyId, state: 'stock' as const })),
  );
  await insertMany(
    context,
    cardEvents,
    shipment.cards.map(({ id }) => ({ id: newId(), cardId: id, ...event })),
  );
}

/** Newest first. */
export async function historyOf(context: Context, cardId: string): Promise<z.output<typeof cardEventShape>[]> {
  const events = await context.db
    .select()
    .from(cardEvents)
    .where(ofCustomer(context, cardEvents, eq(cardEvents.cardId, cardId)))
    .orderBy(desc(cardEvents.id));
  return events.map(({ id, kind, reason, byHolder, authorName, at }) => ({
    id,
    kind,
    reason,
    byHolder,
    authorName,
    at: at.toISOString(),
  }));
}
