import { randomBytes } from 'node:crypto';
import { max } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { found } from '../../../platform/server/refusal.ts';
import { isReserved } from '../../banking/server/index.ts';
import { refuse } from '../locales/server.ts';
import { paymentLimits } from '../schemas.ts';
import { type Assessment, assess, sharesOf, totalOf } from './assess.ts';
import { requireFitDate } from './dates.ts';
import { whySkipped } from './findings.ts';
import { recordBatchEvent, recordHistory } from './moves.ts';
import type { Payable } from './payable.ts';
import { findSending } from './paying-account.ts';
import { lockPayments } from './select.ts';
import { type BatchRow, paymentBatches, payments } from './tables.ts';

export type BatchHead = Pick<
  BatchRow,
  'companyId' | 'payingAccountId' | 'purpose' | 'origin' | 'title' | 'period' | 'paymentDate'
> &
  Partial<Pick<BatchRow, 'sheetSha256' | 'reason'>>;

/** Random, so that a store restored from a backup never gives the bank one that it has seen. Files allow 20 characters. */
const newReference = (): string => `P${randomBytes(8).toString('hex').toUpperCase()}`;

const largeBatch = 1000;

/** The planner must know of a large batch's rows before the next step joins them. */
export const paymentStatisticsJob: Job<{ batchId: string }> = {
  name: 'refresh-payment-statistics',
  attempts: 1,
  run: (services) => services.database.refreshStatistics(),
};

function requirePayable(assessed: readonly Assessment[], all: boolean): void {
  const skipped = assessed.filter(({ skipReason }) => skipReason);
  if (skipped.length < (all ? 1 : assessed.length)) return;
  const worst = found(
    skipped.find(({ skipReason }) => skipReason === 'overpaid') ??
      skipped.find(({ covered }) => covered > 0) ??
      skipped[0],
  );
  const reason = whySkipped(found(worst.skipReason), worst);
  throw refuse(all ? 'NOT_PAYABLE' : 'NOTHING_TO_PAY', { name: worst.name, reason });
}

async function insertBatch(context: ActorContext, head: BatchHead): Promise<BatchRow> {
  const { db, actor, customerId, now } = context;
  const [last] = await db
    .select({ number: max(paymentBatches.number) })
    .from(paymentBatches)
    .where(ofCustomer(context, paymentBatches));
  const [batch] = await db
    .insert(paymentBatches)
    .values({
      ...{ ...head, customerId, number: (last?.number ?? 0) + 1, createdAt: now },
      ...{ preparedByName: actor.name, preparerIds: [actor.personId], reserved: isReserved(actor) },
      state: head.payingAccountId ? 'draft' : 'recorded',
    })
    .returning();
  return found(batch);
}

/**
 * Makes a draft that pays what is open of each debt; without a paying account, records that as paid elsewhere. Debts
 * with nothing open are listed as skipped or, with `all`, refuse the batch. Read the debts under `lockPayments`.
 */
export async function addPayments(
  context: ActorContext,
  head: BatchHead,
  payables: readonly Payable[],
  { all = false }: { all?: boolean } = {},
): Promise<BatchRow> {
  if (payables.length === 0) throw refuse('PAYMENT_BATCH_EMPTY');
  if (payables.length > paymentLimits.items) throw refuse('TOO_MANY_PAYMENTS', { most: paymentLimits.items });
  await lockPayments(context);
  const sending = head.payingAccountId ? await findSending(context, head, 'active') : null;
  if (sending) requireFitDate(context, head.paymentDate);
  const shares = await sharesOf(context, payables);
  const assessed = await assess(context, payables, { sending, shares });
  requirePayable(assessed, all);

  const batch = await insertBatch(context, head);
  const nextId = idsInSequence();
  const rows = payables.map(({ kind, obligation, title, period, variant = null, replaces }, at) => {
    const assessment = found(assessed[at]);
    const isPaid = assessment.state === 'paid';
    return {
      ...{ ...assessment, id: nextId(), batchId: batch.id, companyId: batch.companyId, reference: newReference() },
      ...{ kind, obligation, title, period, variant, reserved: batch.reserved, replacesId: replaces?.id ?? null },
      part: (shares.get(obligation)?.at(-1)?.part ?? 0) + 1,
      ...{ outcome: isPaid ? ('paid' as const) : null, byHand: isPaid, paidOn: isPaid ? batch.paymentDate : null },
    };
  });
  await insertMany(context, payments, rows);
  const included = rows.filter(({ skipReason }) => !skipReason);
  await recordHistory(context, included);
  await recordBatchEvent(context, batch, 'created', {
    after: { count: included.length, amount: totalOf(included), reason: batch.reason ?? undefined },
  });
  if (rows.length >= largeBatch) await enqueue(context, paymentStatisticsJob, { batchId: batch.id });
  return batch;
}
