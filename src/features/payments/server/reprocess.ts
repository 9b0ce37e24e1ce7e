import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse, skipWords, words } from '../locales/server.ts';
import { batchShape, paymentPermissions, type ReprocessingInput, reprocessingInput } from '../schemas.ts';
import { addPayments } from './add-payments.ts';
import { currentPayables } from './current.ts';
import { typedDestination } from './destination.ts';
import { release } from './moves.ts';
import type { Payable } from './payable.ts';
import { findSending } from './paying-account.ts';
import { findBatch, lockChosen } from './select.ts';
import { paymentMoves } from './states.ts';
import type { BatchRow, PaymentRow } from './tables.ts';
import { presentBatch } from './view-batch.ts';

async function commonBatch(context: ActorContext, failed: readonly PaymentRow[], named: number): Promise<BatchRow> {
  const batches: BatchRow[] = [];
  for (const id of new Set(failed.map(({ batchId }) => batchId))) batches.push(await findBatch(context, id));
  const sorts = new Set(batches.map(({ companyId, purpose }) => `${companyId} ${purpose}`));
  if (sorts.size > 1 || failed.length < named) throw refuse('REPROCESSING_MIXED');
  return found(batches[0]);
}

/** A draft that takes over the debts of failed payments, under new references. It needs its own approval. */
export async function reprocess(context: ActorContext, { items, ...sending }: ReprocessingInput): Promise<BatchRow> {
  const failed = await lockChosen(
    context,
    items.map(({ paymentId }) => paymentId),
  );
  for (const { state } of failed) paymentMoves.move(state, 'reprocess');
  const { companyId, purpose } = await commonBatch(context, failed, items.length);
  const { account } = await findSending(context, { ...sending, companyId }, 'active');
  const typed = new Map(items.map(({ paymentId, destination }) => [paymentId, destination]));
  const current = await currentPayables(context, failed);

  const payables = failed.map((row): Payable => {
    const [payable, input] = [current.get(row.id), typed.get(row.id)];
    if (!payable) throw refuse('NOT_PAYABLE', { name: row.name, reason: skipWords.gone });
    const kept = payable.contractId ? undefined : payable.given;
    return { ...payable, replaces: row, given: input ? typedDestination(row, input, account) : kept };
  });
  await release(context, failed, 'awaiting-reprocessing');
  const period = found(
    failed
      .map((row) => row.period)
      .sort()
      .at(-1),
  );
  // Two parts of one debt may both have failed. One payment then replaces them.
  const byDebt = new Map(payables.map((payable) => [payable.obligation, payable]));
  const merged = payables.filter((payable) => byDebt.get(payable.obligation) !== payable);
  await release(
    context,
    merged.flatMap(({ replaces }) => replaces ?? []),
    'cancelled',
    words.reprocessing,
  );
  const head = { ...sending, companyId, purpose, period, title: words.reprocessing };
  return addPayments(context, { ...head, origin: 'reprocessing' }, [...byDebt.values()], { all: true });
}

export const reprocessRoute = route({
  method: 'POST',
  path: '/payment-batches/reprocessings',
  summary: 'Draft a batch that sends denied or returned payments again, under new references',
  access: paymentPermissions.prepare,
  body: reprocessingInput,
  response: batchShape,
  status: 201,
  handle: async (context, { body }) => presentBatch(context, await reprocess(context, body)),
});
