import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { refuse, stateNames, words } from '../locales/server.ts';
import {
  batchEditInput,
  batchShape,
  type DestinationInput,
  destinationInput,
  exclusionInput,
  inclusionInput,
  paymentPermissions,
  paymentShape,
} from '../schemas.ts';
import { assess, sharesOf } from './assess.ts';
import { currentPayables } from './current.ts';
import { requireFitDate } from './dates.ts';
import { typedDestination } from './destination.ts';
import {
  changeBatch,
  movePayments,
  recordBatchEvent,
  recordHistory,
  replacedBy,
  restoreReplaced,
  withPreparer,
} from './moves.ts';
import { findSending } from './paying-account.ts';
import { findBatch, lockBatch, lockChosen, lockPayment, unsentOf } from './select.ts';
import { batchMoves, paymentMoves } from './states.ts';
import { type BatchRow, type PaymentRow, payments } from './tables.ts';
import { presentBatch } from './view-batch.ts';
import { presentPayment } from './view-payments.ts';

/** Whoever changes a draft becomes one of its preparers. */
async function editDraft(
  context: ActorContext,
  id: string,
  edit: (batch: BatchRow) => Promise<Text>,
): Promise<BatchRow> {
  const batch = await lockBatch(context, id);
  batchMoves.move(batch.state, 'edit');
  await changeBatch(context, batch, { preparerIds: withPreparer(context, batch) });
  await recordBatchEvent(context, batch, 'edited', { note: await edit(batch) });
  return findBatch(context, id);
}

async function skip(
  context: ActorContext,
  rows: readonly PaymentRow[],
  skipReason: 'left-out' | 'gone',
): Promise<void> {
  await movePayments(context, rows, () => ({ state: 'skipped', skipReason }));
  await restoreReplaced(context, rows);
}

/** Reads the debts and the bank data of these payments anew, and checks them as when the batch was made. */
async function checkAgain(
  context: ActorContext,
  batch: BatchRow,
  rows: readonly PaymentRow[],
  typed?: DestinationInput,
): Promise<void> {
  const sending = await findSending(context, batch);
  const current = await currentPayables(context, rows);
  const standing = rows.filter(({ id }) => current.has(id));
  await skip(
    context,
    rows.filter(({ id }) => !current.has(id)),
    'gone',
  );

  const replaced = new Map((await replacedBy(context, standing)).map((row) => [row.id, row]));
  const payables = standing.map((row) => ({
    ...found(current.get(row.id)),
    ...(typed && { given: typedDestination(row, typed, sending.account) }),
    replaces: replaced.get(row.replacesId ?? ''),
  }));
  const again = new Map(standing.map((row) => [row.obligation, row]));
  const assessed = await assess(context, payables, { sending, again, shares: await sharesOf(context, standing) });
  const changes = standing.map(({ id }, at) => ({ id, ...found(assessed[at]) }));
  await updateMany(context, payments, changes);

  const moved = standing.flatMap((row, at) => (changes[at]?.state === row.state ? [] : { ...row, ...changes[at] }));
  await recordHistory(context, moved);
  await restoreReplaced(
    context,
    moved.filter(({ state }) => state === 'skipped'),
  );
}

export const refreshDraft = (context: ActorContext, id: string): Promise<BatchRow> =>
  editDraft(context, id, async (batch) => {
    await checkAgain(context, batch, await unsentOf(context, batch));
    return words.refreshed;
  });

const reschedule = (context: ActorContext, id: string, input: z.output<typeof batchEditInput>): Promise<BatchRow> =>
  editDraft(context, id, async (batch) => {
    const { paymentDate = batch.paymentDate, payingAccountId = batch.payingAccountId } = input;
    await findSending(context, { ...batch, payingAccountId }, 'active');
    requireFitDate(context, paymentDate);
    const changed = await changeBatch(context, batch, { paymentDate, payingAccountId });
    await checkAgain(context, changed, await unsentOf(context, batch));
    return words.rescheduled;
  });

export const leaveOut = (
  context: ActorContext,
  id: string,
  input: z.output<typeof exclusionInput>,
): Promise<BatchRow> =>
  editDraft(context, id, async (batch) => {
    const rows =
      'paymentIds' in input
        ? await lockChosen(context, input.paymentIds, eq(payments.batchId, id))
        : (await unsentOf(context, batch)).filter(({ hasErrors }) => hasErrors);
    for (const { state } of rows) paymentMoves.move(state, 'leave-out');
    await skip(context, rows, 'left-out');
    return fill(words.leftOut, { count: rows.length });
  });

const bringBack = (context: ActorContext, id: string, paymentIds: string[]): Promise<BatchRow> =>
  editDraft(context, id, async (batch) => {
    const rows = await lockChosen(context, paymentIds, eq(payments.batchId, id));
    const wrong = rows.find((row) => row.skipReason !== 'left-out' || row.replacesId);
    if (wrong) throw refuse('PAYMENT_WRONG_STATE', { state: stateNames[wrong.state] });
    await checkAgain(context, batch, rows);
    return fill(words.broughtBack, { count: rows.length });
  });

const edit = { access: paymentPermissions.prepare, params: idParams, response: batchShape };

export const draftRoutes = [
  route({
    ...edit,
    method: 'PATCH',
    path: '/payment-batches/:id',
    summary: "Change a draft's date or paying account, and check it again",
    body: batchEditInput,
    handle: async (context, { params, body }) => presentBatch(context, await reschedule(context, params.id, body)),
  }),
  route({
    ...edit,
    method: 'POST',
    path: '/payment-batches/:id/exclusions',
    summary: 'Leave payments out of a draft: those named, or all that have an error',
    body: exclusionInput,
    handle: async (context, { params, body }) => presentBatch(context, await leaveOut(context, params.id, body)),
  }),
  route({
    ...edit,
    method: 'POST',
    path: '/payment-batches/:id/inclusions',
    summary: 'Bring back payments that were left out, as far as their debts are still open',
    body: inclusionInput,
    handle: async (context, { params, body }) =>
      presentBatch(context, await bringBack(context, params.id, body.paymentIds)),
  }),
  route({
    ...edit,
    method: 'POST',
    path: '/payment-batches/:id/refresh',
    summary: "Read a draft's amounts and bank data again from the documents and records",
    handle: async (context, { params }) => presentBatch(context, await refreshDraft(context, params.id)),
  }),
  route({
    ...edit,
    method: 'PUT',
    path: '/payments/:id/destination',
    summary: "Give other bank data for one payment of a draft; it is flagged, and the worker's record stays as it is",
    body: destinationInput,
    response: paymentShape,
    async handle(context, { params, body }) {
      const row = await lockPayment(context, params.id);
      await editDraft(context, row.batchId, async (batch) => {
        paymentMoves.move(row.state, 'redirect');
        await checkAgain(context, batch, [row], body);
        return fill(words.redirected, { name: row.name });
      });
      return presentPayment(context, row.id);
    },
  }),
];
