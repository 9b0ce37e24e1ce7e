import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { verbatim } from '../../../rules/language.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { findPerson, guessCode, useAuthenticatorCode } from '../../identity/server/index.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { paymentLinks } from '../links.ts';
import { paymentNotices, refuse } from '../locales/server.ts';
import { approvalInput, batchShape, documentKinds, paymentPermissions, reasonInput } from '../schemas.ts';
import { totalOf } from './assess.ts';
import { cancelUnsent, changeBatch, movePayments, recordBatchEvent, withPreparer } from './moves.ts';
import { type Review, requireSound, review } from './review.ts';
import { findBatch, lockBatch, unsentOf } from './select.ts';
import { batchMoves } from './states.ts';
import type { BatchRow, PaymentRow } from './tables.ts';
import { presentBatch } from './view-batch.ts';

async function tell(
  context: ActorContext,
  notice: Notice,
  batch: BatchRow,
  whom: 'preparers' | 'approvers',
): Promise<void> {
  if (batch.reserved) return;
  const { actor } = context;
  const permission = whom === 'preparers' ? paymentPermissions.prepare : paymentPermissions.approve;
  const addressed = { values: { name: actor.name, number: batch.number }, link: paymentLinks.batch(batch) };
  const people = (await peopleWhoMay(context, permission, batch.companyId)).filter(
    (id) => id !== actor.personId && batch.preparerIds.includes(id) === (whom === 'preparers'),
  );
  await notify(
    context,
    notice,
    people.map((personId) => ({ personId, ...addressed })),
  );
}

export async function submitBatch(context: ActorContext, id: string): Promise<BatchRow> {
  const draft = await lockBatch(context, id);
  const state = batchMoves.move(draft.state, 'submit');
  requireSound(context, draft, await review(context, draft));
  const batch = await changeBatch(context, draft, { state, reason: null, preparerIds: withPreparer(context, draft) });
  await recordBatchEvent(context, batch, 'submitted');
  await tell(context, paymentNotices.awaitsApproval, batch, 'approvers');
  return batch;
}

export function requireSecondPerson({ actor }: ActorContext, batch: BatchRow): void {
  batchMoves.move(batch.state, 'approve');
  if (batch.preparerIds.includes(actor.personId)) throw refuse('SECOND_PERSON_REQUIRED');
}

/** Finance is on the payroll too, so its own payslip, paid once and where its record says, does not bar it. */
async function requireNoOwnInterest(context: ActorContext, { rows }: Review): Promise<void> {
  const { cpf } = await findPerson(context, context.actor.personId);
  const isRoutine = ({ destinationSource, kind, findings }: PaymentRow): boolean =>
    destinationSource === 'record' &&
    documentKinds.some((one) => one === kind) &&
    !findings.some(({ code }) => code === 'undone-by-hand');
  if (!rows.filter(({ taxId }) => taxId === cpf).every(isRoutine)) throw refuse('OWN_PAYMENT');
}

/** The caller has taken the second factor, in this transaction. */
export async function approveBatch(context: ActorContext, id: string, seenDigest: string): Promise<BatchRow> {
  const { actor, now } = context;
  const submitted = await lockBatch(context, id);
  requireSecondPerson(context, submitted);
  const reviewed = await review(context, submitted);
  await requireNoOwnInterest(context, reviewed);
  if (reviewed.digest !== seenDigest) throw refuse('PAYMENT_BATCH_CHANGED');
  requireSound(context, submitted, reviewed);

  const approval = {
    approvedById: actor.personId,
    approvedByName: actor.name,
    approvedAt: now,
    approvedDigest: seenDigest,
  };
  const batch = await changeBatch(context, submitted, { ...approval, state: 'approved' });
  const { rows } = reviewed;
  await movePayments(context, rows, () => ({ state: 'awaiting-sending' }));
  await recordBatchEvent(context, batch, 'approved', {
    after: { count: rows.length, amount: totalOf(rows), digest: seenDigest },
  });
  await tell(context, paymentNotices.approved, batch, 'preparers');
  return batch;
}

async function sendBack(context: ActorContext, id: string, reason: string): Promise<BatchRow> {
  const before = await lockBatch(context, id);
  const unapproved = { approvedById: null, approvedByName: null, approvedAt: null, approvedDigest: null };
  const batch = await changeBatch(context, before, {
    ...unapproved,
    reason,
    state: batchMoves.move(before.state, 'send-back'),
  });
  if (before.state === 'approved')
    await movePayments(context, await unsentOf(context, batch), () => ({ state: 'pending' }));
  await recordBatchEvent(context, batch, 'sent-back', { note: verbatim(reason) });
  await tell(context, paymentNotices.sentBack, batch, 'preparers');
  return batch;
}

export async function cancelBatch(context: ActorContext, id: string, reason: string): Promise<BatchRow> {
  const before = await lockBatch(context, id);
  const batch = await changeBatch(context, before, { reason, state: batchMoves.move(before.state, 'cancel') });
  await cancelUnsent(context, await unsentOf(context, batch), () => verbatim(reason));
  await recordBatchEvent(context, batch, 'cancelled', { note: verbatim(reason) });
  return batch;
}

const decision = { method: 'POST', params: idParams, response: batchShape } as const;

export const decisionRoutes = [
  route({
    ...decision,
    path: '/payment-batches/:id/submission',
    summary: 'Ask a second person to approve a draft that has no errors',
    access: paymentPermissions.prepare,
    handle: async (context, { params }) => presentBatch(context, await submitBatch(context, params.id)),
  }),
  slowRoute({
    ...decision,
    path: '/payment-batches/:id/approval',
    summary: "Approve exactly what was seen, by its digest, with an unused code of the caller's authenticator",
    access: paymentPermissions.approve,
    body: approvalInput,
    async handle(call, { params, body }) {
      await call.transaction(async (context) => requireSecondPerson(context, await findBatch(context, params.id)));
      const { loginId } = found(call.actor.session);
      return guessCode(call, loginId, () =>
        call.transaction(async (context) => {
          await useAuthenticatorCode(context, loginId, body.code);
          return presentBatch(context, await approveBatch(context, params.id, body.digest));
        }),
      );
    },
  }),
  route({
    ...decision,
    path: '/payment-batches/:id/sending-back',
    summary: 'Make a batch a draft again, before its file is made; any approval lapses',
    access: paymentPermissions.approve,
    body: reasonInput,
    handle: async (context, { params, body }) => presentBatch(context, await sendBack(context, params.id, body.reason)),
  }),
  route({
    ...decision,
    path: '/payment-batches/:id/cancellation',
    summary: 'Cancel a batch before its file is made, which opens its debts again',
    access: paymentPermissions.prepare,
    body: reasonInput,
    handle: async (context, { params, body }) =>
      presentBatch(context, await cancelBatch(context, params.id, body.reason)),
  }),
];
