import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { writeLoadFile } from '../../../formats/card-load/write.ts';
import { requirePermission } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence, newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { enqueue } from '../../../platform/server/jobs/job.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import { balancePermissions } from '../../balances/schemas.ts';
import { accountOfBalance, chargeFees, findBalance, moveOnce } from '../../balances/server/index.ts';
import { handOverLoadFile } from '../../card-programme/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { post } from '../../ledger/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { cardPermissions, type LoadOrder, loadInput } from '../schemas.ts';
import { lockCards, openCardAccounts } from './cards.ts';
import { listed } from './problems.ts';
import { fingerprintOf, reviewLoad } from './review-load.ts';
import { cardLoadLines, cardLoads } from './tables.ts';
import { announceLoadJob } from './tell.ts';

async function earlierLoad(context: ActorContext, order: LoadOrder): Promise<string | undefined> {
  const [earlier] = await context.db
    .select({ id: cardLoads.id, balanceId: cardLoads.balanceId, fingerprint: cardLoads.fingerprint })
    .from(cardLoads)
    .where(ofCustomer(context, cardLoads, eq(cardLoads.idempotencyKey, order.idempotencyKey)));
  if (earlier && (earlier.balanceId !== order.balanceId || earlier.fingerprint !== fingerprintOf(order)))
    throw refuse('KEY_REUSED');
  return earlier?.id;
}

/** One ledger transaction for all the cards. The caller has checked the authenticator's code. */
export async function loadCards(context: ActorContext, order: LoadOrder): Promise<string> {
  const { idempotencyKey, balanceId, description } = order;
  requirePermission(context.actor, balancePermissions.view);
  const balance = await findBalance(context, balanceId);
  const { companyId } = balance;
  const source = await accountOfBalance(context, balance);
  await lockCards(context);
  const { lines, total, fee, problems, sameAs } = await reviewLoad(context, companyId, order);
  if (problems.length > 0) throw refuse('LOAD_REFUSED', listed(problems));
  if (sameAs && sameAs.id !== order.repeatsId) throw refuse('LOAD_REPEATED', { number: sameAs.number });

  const id = newId();
  const key = `card-load:${idempotencyKey}`;
  const number =
    (await context.db.$count(cardLoads, ofCustomer(context, cardLoads, eq(cardLoads.companyId, companyId)))) + 1;
  const accounts = await openCardAccounts(
    context,
    lines.map(({ card }) => card),
  );
  const credits = lines.map(({ amount }, at) => ({ accountId: found(accounts[at]).id, amount }));
  const posted = await post(context, {
    key,
    kind: 'card-load',
    description: fill(words.loadEntry, { number, description }),
    entries: [{ accountId: source.id, amount: -total }, ...credits],
  });

  const [company] = await context.db
    .select({ taxId: companies.taxId })
    .from(companies)
    .where(byId(context, companies, companyId));
  const content = writeLoadFile({
    id,
    number,
    companyTaxId: found(company).taxId,
    day: dayOf(context.now),
    lines: lines.map(({ card, amount }) => ({ serial: card.serial, lastFour: found(card.lastFour), amount })),
  });
  await context.db.insert(cardLoads).values({
    customerId: context.customerId,
    id,
    number,
    idempotencyKey,
    companyId,
    balanceId,
    transactionId: posted.id,
    description,
    cardCount: lines.length,
    total: centavos(total),
    fee: centavos(fee),
    fingerprint: fingerprintOf(order),
    content,
    authorName: context.actor.name,
    createdAt: context.now,
  });
  const nextId = idsInSequence();
  await insertMany(
    context,
    cardLoadLines,
    lines.map(({ card, amount }) => ({ id: nextId(), loadId: id, cardId: card.id, amount: centavos(amount) })),
  );
  await handOverLoadFile(context, { id, number, companyName: balance.companyName, recordCount: lines.length, content });
  await chargeFees(context, [{ key, companyId, description: fill(words.loadCharge, { number }), amount: fee }]);
  await audit(context, {
    action: 'card-load.made',
    subjectId: id,
    companyId,
    after: { number, cards: lines.length, total },
  });
  await enqueue(context, announceLoadJob, { loadId: id });
  return id;
}

export const loadRoute = slowRoute({
  method: 'POST',
  path: '/card-loads',
  summary: 'Load cards from a balance, all or none, with a fresh code from the authenticator. A key loads once',
  access: cardPermissions.load,
  body: loadInput,
  response: z.object({ id: z.uuid() }),
  status: 201,
  handle: (call, { body: { code, ...order } }) =>
    moveOnce(call, {
      code,
      earlier: (context) => earlierLoad(context, order),
      make: (context) => loadCards(context, order),
    }),
});
