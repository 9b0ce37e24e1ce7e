import { between, eq } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill } from '../../../rules/language.ts';
import type { StatementSource } from '../../banking/server/index.ts';
import { words } from '../locales/server.ts';
import { inState, itsBatch } from './select.ts';
import { paymentBatches, payments } from './tables.ts';
import { tallied } from './view-batch.ts';

/** A line for each batch and day, of the payments that stand as paid. */
export const paymentsMade: StatementSource = async (context, account, { from, to }) => {
  const { number, payingAccountId } = paymentBatches;
  const rows = await context.db
    .select({ number, day: payments.paidOn, ...tallied })
    .from(payments)
    .innerJoin(paymentBatches, itsBatch)
    .where(
      ofCustomer(
        context,
        payments,
        eq(payingAccountId, account.id),
        eq(payments.reserved, false),
        inState('paid'),
        between(payments.paidOn, from, to),
      ),
    )
    .groupBy(number, payments.paidOn);
  return rows.map(({ number: batch, day, count, amount }) => ({
    id: `${batch}.${day}`,
    day: found(day),
    description: fill(words.statementLine, { number: batch, count }),
    amount: -amount,
  }));
};
