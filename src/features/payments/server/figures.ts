import { and, eq, gte, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { dayOf, firstDayOf } from '../../../rules/calendar.ts';
import { inReach } from '../../banking/server/index.ts';
import { failedStates, figuresShape, paymentPermissions, type Tally } from '../schemas.ts';
import { inState, itsBatch } from './select.ts';
import { paymentBatches, payments } from './tables.ts';
import { addUp, awaitsApprovalOf, tallied } from './view-batch.ts';

const [failed, alerted] = [inState(...failedStates), isNotNull(payments.alert)];

async function tallyOf(context: ActorContext, ...conditions: SQL[]): Promise<Tally> {
  const where = and(inReach(context.actor, payments), ...conditions);
  return addUp(await context.db.select(tallied).from(payments).innerJoin(paymentBatches, itsBatch).where(where));
}

export const figuresRoute = route({
  method: 'GET',
  path: '/payment-figures',
  summary: 'How many payments, and how much, are on their way, failed or paid this month',
  access: paymentPermissions.view,
  response: figuresShape,
  async handle(context) {
    return {
      drafts: await tallyOf(context, inState('pending'), eq(paymentBatches.state, 'draft')),
      awaitingApproval: await tallyOf(context, inState('pending'), eq(paymentBatches.state, 'awaiting-approval')),
      awaitingSending: await tallyOf(context, inState('awaiting-sending')),
      awaitingConfirmation: await tallyOf(context, inState('awaiting-confirmation')),
      failed: await tallyOf(context, failed),
      alerts: await tallyOf(context, alerted),
      paidThisMonth: await tallyOf(
        context,
        inState('paid'),
        gte(payments.paidOn, firstDayOf(dayOf(context.now).slice(0, 7))),
      ),
    };
  },
});

export const paymentCounts: WaitingCount[] = [
  {
    id: 'paymentBatchesToApprove',
    permission: paymentPermissions.approve,
    count: async (context) =>
      context.db.$count(paymentBatches, and(inReach(context.actor, paymentBatches), awaitsApprovalOf(context))),
  },
  {
    id: 'failedPayments',
    permission: paymentPermissions.prepare,
    count: async ({ db, actor }) => db.$count(payments, and(inReach(actor, payments), sql`(${failed} or ${alerted})`)),
  },
];
