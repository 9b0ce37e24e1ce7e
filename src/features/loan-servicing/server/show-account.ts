import { desc, eq } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { sum } from '../../../rules/money.ts';
import { isOwnMembership } from '../../association/server/index.ts';
import { collectionMethods } from '../../boletos/server/index.ts';
import { boletoReceipts } from '../../boletos/server/tables.ts';
import { type AccountDetail, accountDetailShape, quoteQuery, quoteShape, servicingPermissions } from '../schemas.ts';
import { loanBoletos } from './boleto-kind.ts';
import { type AccountRow, atLender, findAccount, itsSecondPayments, presentAccount } from './find-account.ts';
import { partsFor, quoteOf } from './quote.ts';
import { openCharges } from './rework.ts';
import { schedulesOf } from './standing.ts';
import { type Collection, loanCollections, loanRefunds } from './tables.ts';

export async function maySettle(association: ActorContext, { member }: AccountRow): Promise<boolean> {
  return may(association.actor, servicingPermissions.settle) && !(await isOwnMembership(association, member));
}

/** Newest first. */
async function receiptsOf(
  association: ActorContext,
  loanId: string,
  collections: Collection[],
): Promise<AccountDetail['receipts']> {
  const { id, method: channel, amount, paidOn: receivedOn } = boletoReceipts;
  const seconds = await association.db
    .select({ id, channel, received: amount, receivedOn })
    .from(loanCollections)
    .innerJoin(boletoReceipts, itsSecondPayments(association))
    .where(ofCustomer(association, loanCollections, eq(loanCollections.loanId, loanId)));
  return [
    ...seconds.map((second) => ({ ...second, period: null, asked: 0, lateCharges: 0, surplus: second.received })),
    ...collections.flatMap(({ received, receivedOn, ...collection }) =>
      received === null || receivedOn === null ? [] : { ...collection, received, receivedOn },
    ),
  ].sort((one, other) => other.receivedOn.localeCompare(one.receivedOn));
}

export async function detailOfAccount(association: ActorContext, account: AccountRow): Promise<AccountDetail> {
  const { db, actor, now } = association;
  const { loan } = account;
  const schedule = await schedulesOf(association, [loan.id]);
  const collections = await db
    .select()
    .from(loanCollections)
    .where(ofCustomer(association, loanCollections, eq(loanCollections.loanId, loan.id)))
    .orderBy(desc(loanCollections.id));
  const refunds = await db
    .select()
    .from(loanRefunds)
    .where(ofCustomer(association, loanRefunds, eq(loanRefunds.loanId, loan.id)))
    .orderBy(desc(loanRefunds.id));
  const open = new Set((await openCharges(association, [loan.id])).map(({ charge }) => charge.id));
  const quotes = (['arrears', 'next', 'full'] as const)
    .map((purpose) => quoteOf(purpose, partsFor({ purpose }, schedule, loan, dayOf(now))))
    .filter(({ amount }) => amount > 0);
  const methods = await collectionMethods(association, loanBoletos);
  const settles = await maySettle(association, account);
  return {
    ...{ ...presentAccount(account), schedule, refunds, quotes, methods },
    receipts: await receiptsOf(association, loan.id, collections),
    inPayroll: sum(schedule.map((one) => (one.standing === 'in-payroll' ? one.open : 0))),
    charges: collections.flatMap(({ id, channel: method, asked: amount, heldUntil: dueOn }) =>
      method === 'boleto' || method === 'pix' ? { id, method, amount, dueOn, open: open.has(id) } : [],
    ),
    can: {
      charge: may(actor, servicingPermissions.charge) && quotes.length > 0 && methods.length > 0,
      refund: settles && account.owedBack > 0,
      writeOff: settles && loan.stage === 'running',
    },
  };
}

export const showAccountRoute = route({
  method: 'GET',
  path: '/loan-accounts/:id',
  summary: "A loan's instalments, what it has received, and what it costs to pay today",
  access: servicingPermissions.view,
  params: idParams,
  response: accountDetailShape,
  handle: (context, { params }) =>
    atLender(context, async (association) => detailOfAccount(association, await findAccount(association, params.id))),
});

export const quoteRoute = route({
  method: 'GET',
  path: '/loan-accounts/:id/quote',
  summary: 'What a payment made today would settle. Of an amount beyond the balance, only the balance is quoted',
  access: servicingPermissions.view,
  params: idParams,
  query: quoteQuery,
  response: quoteShape,
  handle: (context, { params, query }) =>
    atLender(context, async (association) => {
      const { loan } = await findAccount(association, params.id);
      const schedule = await schedulesOf(association, [loan.id]);
      return quoteOf(query.purpose, partsFor(query, schedule, loan, dayOf(context.now)));
    }),
});
