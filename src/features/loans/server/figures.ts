import { and, count, eq, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { atAssociationOr } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { pageOfBatches } from '../../payments/server/index.ts';
import { paymentBatches } from '../../payments/server/tables.ts';
import { loanFiguresShape, loanPermissions } from '../schemas.ts';
import { isInNoBatch } from './payable.ts';
import { asPayer } from './payouts.ts';
import { itsMembership, ofActor, toDecide } from './select.ts';
import { loans } from './tables.ts';

const awaitingPapers = eq(loans.state, 'waiting-documentation');
const awaitingSignature = eq(loans.stage, 'awaiting-signature');
const awaitingPayout = eq(loans.stage, 'awaiting-payout');

async function tally(association: ActorContext, where: SQL | undefined): Promise<{ count: number; amount: number }> {
  const [row = { count: 0, amount: 0 }] = await association.db
    .select({ count: count(), amount: sql<number>`coalesce(sum(${loans.received}), 0)`.mapWith(Number) })
    .from(loans)
    .innerJoin(memberships, itsMembership(association))
    .where(ofCustomer(association, loans, where));
  return row;
}

export const figuresRoute = route({
  method: 'GET',
  path: '/loan-figures',
  summary: 'How many loans wait at each step before the payout, and for how much',
  access: loanPermissions.view,
  response: loanFiguresShape,
  handle: async (association) => ({
    toDecide: await tally(association, toDecide),
    awaitingPapers: await tally(association, awaitingPapers),
    awaitingSignature: await tally(association, awaitingSignature),
    awaitingPayout: await tally(association, awaitingPayout),
  }),
});

export const loanCounts: WaitingCount[] = [
  {
    id: 'loansToDecide',
    permission: loanPermissions.decide,
    count: async (association) => (await tally(association, toDecide)).count,
  },
  {
    id: 'loansToPayOut',
    permission: loanPermissions.pay,
    count: async (association) => (await tally(association, and(awaitingPayout, isInNoBatch))).count,
  },
  {
    id: 'loanPayoutsToApprove',
    permission: loanPermissions.approvePayouts,
    async count(association) {
      const { items } = await pageOfBatches(
        await asPayer(association),
        { limit: 99 },
        eq(paymentBatches.state, 'awaiting-approval'),
      );
      return items.filter(({ awaitsMe }) => awaitsMe).length;
    },
  },
  {
    id: 'loanPapersToSend',
    permission: loanPermissions.own,
    count: (context) =>
      atAssociationOr(
        context,
        0,
        async (association) => (await tally(association, and(awaitingPapers, ...ofActor(association)))).count,
      ),
  },
];
