import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { requirePermission } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { fill } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import { moving, post } from '../../ledger/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { balancePermissions, type TransferInput, transferInput } from '../schemas.ts';
import { lockMoves, moveOnce } from './move-once.ts';
import { placeOf, type TransferPlace } from './slots.ts';
import { transfers } from './tables.ts';
import { transitAccount } from './transit.ts';

type Order = Omit<TransferInput, 'code'>;

function openEnd(context: ActorContext, order: Order, side: 'from' | 'to'): ReturnType<TransferPlace['open']> {
  const place = placeOf(context, order[side].kind);
  requirePermission(context.actor, place.permission);
  return place.open(context, order[side].id, { side, amount: order.amount });
}

async function earlierTransfer(
  context: ActorContext,
  { idempotencyKey, from, to, amount }: Order,
): Promise<string | undefined> {
  const [earlier] = await context.db
    .select()
    .from(transfers)
    .where(ofCustomer(context, transfers, eq(transfers.idempotencyKey, idempotencyKey)));
  if (earlier && (earlier.fromId !== from.id || earlier.toId !== to.id || earlier.amount !== amount))
    throw refuse('KEY_REUSED');
  return earlier?.id;
}

/** The caller has checked the authenticator's code. */
export async function transfer(context: ActorContext, order: Order): Promise<string> {
  const { idempotencyKey, amount, note } = order;
  await lockMoves(context);
  const [from, to] = [await openEnd(context, order, 'from'), await openEnd(context, order, 'to')];
  if (from.accountId === to.accountId) throw refuse('SAME_TRANSFER_END');

  const id = newId();
  const { recover } = placeOf(context, order.from.kind);
  const target = recover ? (await transitAccount(context, id, from.companyId)).id : to.accountId;
  const names = { from: from.name, to: to.name };
  const posted = await post(context, {
    ...{ key: `transfer:${idempotencyKey}`, kind: 'transfer', description: fill(words.transfer, names) },
    entries: moving(amount, from.accountId, target),
  });
  await context.db.insert(transfers).values({
    ...{ customerId: context.customerId, id, idempotencyKey, transactionId: posted.id, amount: centavos(amount), note },
    ...{ fromId: from.id, fromCompanyId: from.companyId, fromName: from.name },
    ...{ toKind: order.to.kind, toId: to.id, toCompanyId: to.companyId, toName: to.name },
    ...{ authorName: context.actor.name, createdAt: context.now, held: recover !== undefined },
  });
  await audit(context, { action: 'balance.transferred', companyId: from.companyId, after: { ...names, amount } });
  if (recover) await recover(context, { transferId: id, endId: from.id, amount });
  else await placeOf(context, order.to.kind).credited?.(context, { transferId: id, endId: to.id, amount });
  return id;
}

export const transferRoute = slowRoute({
  method: 'POST',
  path: '/transfers',
  summary:
    'Move money between balances and cards, with a fresh code from the authenticator. A key moves it once. What leaves a card waits in transit',
  access: balancePermissions.transfer,
  body: transferInput,
  response: z.object({ id: z.uuid() }),
  status: 201,
  handle: (call, { body: { code, ...order } }) =>
    moveOnce(call, {
      code,
      earlier: (context) => earlierTransfer(context, order),
      make: (context) => transfer(context, order),
    }),
});
