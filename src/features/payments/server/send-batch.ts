import { type OrderPurpose, type PaymentOrder, splitIntoFiles } from '../../../formats/cnab/orders.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { issueRemittance, lockPayingAccount } from '../../banking/server/index.ts';
import { refuse } from '../locales/server.ts';
import { batchShape, paymentPermissions, remittanceInput } from '../schemas.ts';
import { totalOf } from './assess.ts';
import { routeOf } from './destination.ts';
import { sentenceOf } from './findings.ts';
import { cancelUnsent, changeBatch, movePayments, recordBatchEvent, release, replacedBy } from './moves.ts';
import type { Sending } from './paying-account.ts';
import { type Review, requireSound, review } from './review.ts';
import { lockBatch } from './select.ts';
import { batchMoves } from './states.ts';
import type { BatchRow, PaymentRow } from './tables.ts';
import { presentBatch } from './view-batch.ts';

/** What a worker's bank statement calls it, by sheet type. */
const purposesOfSheets: Record<string, OrderPurpose> = {
  advance: 'advance',
  vacation: 'vacation',
  'thirteenth-advance': 'thirteenth',
  thirteenth: 'thirteenth',
  termination: 'termination',
  'profit-sharing': 'bonus',
};

function orderOf(row: PaymentRow, batch: BatchRow, { account, paymentDate: date }: Sending): PaymentOrder {
  const { reference, amount, name, taxId } = row;
  const destination = routeOf(row.destination, account, date);
  if ('code' in destination) throw refuse('DESTINATION_INVALID', { name, reason: sentenceOf(destination) });
  const purpose = (row.kind === 'payslip' && purposesOfSheets[row.variant ?? '']) || batch.purpose;
  return { ...destination, reference, amount, date, purpose, payee: { name, taxId } };
}

async function dropChanged(context: ActorContext, reviewed: Review): Promise<Review> {
  const { rows, changes } = reviewed;
  const reasons = new Map(changes.map(({ payment, reason }) => [payment.id, reason]));
  await cancelUnsent(
    context,
    changes.map(({ payment }) => payment),
    ({ id }) => found(reasons.get(id)),
  );
  return { ...reviewed, rows: rows.filter(({ id }) => !reasons.has(id)), changes: [] };
}

/** Makes the batch's files, once. From here on only the bank, or a person giving a reason, moves its payments. */
export async function sendBatch(context: ActorContext, id: string, withoutChanged = false): Promise<BatchRow> {
  const approved = await lockBatch(context, id);
  const state = batchMoves.move(approved.state, 'send');
  await lockPayingAccount(context, found(approved.payingAccountId));
  const asItStands = await review(context, approved);
  // The batch is frozen, so only the numbers of its paying account can differ.
  if (asItStands.digest !== approved.approvedDigest) throw refuse('PAYING_ACCOUNT_CHANGED');
  const reviewed = withoutChanged ? await dropChanged(context, asItStands) : asItStands;
  requireSound(context, approved, reviewed);

  const { sending, rows } = reviewed;
  const fileOf = new Map<string, string>();
  for (const orders of splitIntoFiles(
    sending.account.layout,
    rows.map((row) => orderOf(row, approved, sending)),
  )) {
    const remittance = await issueRemittance(context, sending.account, { service: 'payment', orders });
    for (const { reference } of orders) fileOf.set(reference, remittance.id);
  }
  await movePayments(context, rows, ({ reference }) => ({
    state: 'awaiting-confirmation',
    remittanceId: found(fileOf.get(reference)),
  }));
  await release(context, await replacedBy(context, rows), 'reprocessed');
  const batch = await changeBatch(context, approved, { state });
  await recordBatchEvent(context, batch, 'sent', { after: { count: rows.length, amount: totalOf(rows) } });
  return batch;
}

export const sendBatchRoute = route({
  method: 'POST',
  path: '/payment-batches/:id/remittances',
  summary: "Make an approved batch's remittance files, to be downloaded from /remittances",
  access: paymentPermissions.send,
  params: idParams,
  body: remittanceInput,
  response: batchShape,
  handle: async (context, { params, body }) =>
    presentBatch(context, await sendBatch(context, params.id, body.withoutChanged)),
});
