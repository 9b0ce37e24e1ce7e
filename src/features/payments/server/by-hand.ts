import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill, verbatim } from '../../../rules/language.ts';
import { refuse, stateNames, words } from '../locales/server.ts';
import { type MarkInput, markInput, paymentPermissions, paymentShape, reasonInput, receiptsInput } from '../schemas.ts';
import { announceLater } from './announce.ts';
import { movePayments, release } from './moves.ts';
import { addReceipts } from './receipt-files.ts';
import { findBatch, lockPayment } from './select.ts';
import { paymentMoves, stateOf } from './states.ts';
import { actOn, marksOpenTo, presentPayment } from './view-payments.ts';

export async function markPayment(
  context: ActorContext,
  id: string,
  { state, reason, paidOn: given }: MarkInput,
): Promise<void> {
  const row = await lockPayment(context, id);
  if (!marksOpenTo(row).includes(state)) throw refuse('PAYMENT_WRONG_STATE', { state: stateNames[row.state] });
  const paidOn = state === 'paid' ? (given ?? (await findBatch(context, row.batchId)).paymentDate) : null;
  if (paidOn && paidOn > dayOf(context.now)) throw refuse('PAID_IN_THE_FUTURE');
  // A reversal opens the debt again, so the bank's paying it after all is a late payment.
  const released = state === 'reversed' ? (row.release ?? 'cancelled') : row.release;
  const [note, standing] = [verbatim(reason), { outcome: state, release: released }];
  await movePayments(
    context,
    [row],
    () => ({ ...standing, state: stateOf(standing), paidOn, byHand: true, codes: [], reasons: [note] }),
    () => note,
  );
  await audit(context, actOn('payment.marked', row, { state, reason }));
  if (state === 'paid') await announceLater(context, [row]);
}

export async function giveUpPayment(context: ActorContext, id: string, reason: string): Promise<void> {
  const row = await lockPayment(context, id);
  paymentMoves.move(row.state, 'give-up');
  await release(context, [row], 'cancelled', verbatim(reason));
  await audit(context, actOn('payment.cancelled', row, { reason }));
}

export async function dismissAlert(context: ActorContext, id: string, reason: string): Promise<void> {
  const row = await lockPayment(context, id);
  if (!row.alert) throw refuse('NO_PAYMENT_ALERT');
  await movePayments(
    context,
    [row],
    () => ({ alert: null }),
    () => fill(words.alertDismissed, { reason }),
  );
  await audit(context, actOn('payment.alert-dismissed', row, { reason }));
}

const byHand = { method: 'POST', access: paymentPermissions.mark, params: idParams, response: paymentShape } as const;

export const byHandRoutes = [
  route({
    ...byHand,
    path: '/payments/:id/marks',
    summary: 'Record, with a reason, what no return file says: paid, denied, returned or reversed',
    body: markInput,
    async handle(context, { params, body }) {
      await markPayment(context, params.id, body);
      return presentPayment(context, params.id);
    },
  }),
  route({
    ...byHand,
    path: '/payments/:id/cancellation',
    summary: 'Give up a denied or returned payment, which opens its debt again',
    access: paymentPermissions.prepare,
    body: reasonInput,
    async handle(context, { params, body }) {
      await giveUpPayment(context, params.id, body.reason);
      return presentPayment(context, params.id);
    },
  }),
  route({
    ...byHand,
    path: '/payments/:id/alert-dismissal',
    summary: 'Say what was done about a payment that the bank took up late',
    body: reasonInput,
    async handle(context, { params, body }) {
      await dismissAlert(context, params.id, body.reason);
      return presentPayment(context, params.id);
    },
  }),
  route({
    ...byHand,
    path: '/payments/:id/attachments',
    summary: "Add receipts that are this payment's alone; its worker sees them",
    body: receiptsInput,
    async handle(context, { params, body }) {
      const row = await lockPayment(context, params.id);
      if (row.state !== 'paid') throw refuse('PAYMENT_WRONG_STATE', { state: stateNames[row.state] });
      await addReceipts(context, row.batchId, row.id, body.attachmentIds);
      await audit(context, actOn('payment.receipt-added', row));
      return presentPayment(context, row.id);
    },
  }),
];
