import type { ActorContext } from '../../../platform/server/context.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { idField } from '../../../platform/shared/fields.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { openRemittance } from '../../banking/server/index.ts';
import { guessCode, useAuthenticatorCode } from '../../identity/server/index.ts';
import { approvalInput, markInput, reasonInput, remittanceInput } from '../../payments/schemas.ts';
import {
  approveBatch,
  cancelBatch,
  dismissAlert,
  findBatch,
  giveUpPayment,
  markPayment,
  pageOfBatches,
  requireSecondPerson,
  sendBatch,
} from '../../payments/server/index.ts';
import {
  loanPermissions,
  type Payout,
  payoutInput,
  payoutShape,
  payoutSummaryShape,
  payoutsDueShape,
} from '../schemas.ts';
import { asPayer, lockOthersPayment, payoutsDue, preparePayout, presentPayout } from './payouts.ts';
import { tellOfPayout } from './tell.ts';

async function onBatch(
  association: ActorContext,
  id: string,
  act: (payer: ActorContext) => Promise<unknown>,
): Promise<Payout> {
  const payer = await asPayer(association);
  await act(payer);
  return presentPayout(payer, id);
}

async function onPayment(
  association: ActorContext,
  id: string,
  act: (payer: ActorContext) => Promise<void>,
): Promise<Payout> {
  const { batchId } = await lockOthersPayment(await asPayer(association), id);
  return onBatch(association, batchId, act);
}

const step = { method: 'POST', access: loanPermissions.pay, params: idParams, response: payoutShape } as const;

export const payoutRoutes = [
  route({
    method: 'GET',
    path: '/loan-payables',
    summary: "Signed loans that are in no batch, and the association's paying accounts",
    access: loanPermissions.view,
    response: payoutsDueShape,
    handle: payoutsDue,
  }),
  route({
    method: 'GET',
    path: '/loan-payouts',
    summary: 'Batches of payouts, newest first',
    access: loanPermissions.view,
    query: pageQuery,
    response: pageOf(payoutSummaryShape),
    handle: async (association, { query }) => pageOfBatches(await asPayer(association), query),
  }),
  route({
    method: 'POST',
    path: '/loan-payouts',
    summary: 'Put signed loans in a batch, for a second person to approve',
    access: loanPermissions.pay,
    body: payoutInput,
    response: payoutShape,
    status: 201,
    async handle(association, { body }) {
      const { id } = await preparePayout(association, body);
      return presentPayout(await asPayer(association), id);
    },
  }),
  route({
    method: 'GET',
    path: '/loan-payouts/:id',
    summary: 'A batch of payouts with its payments, checked as it stands now',
    access: loanPermissions.view,
    params: idParams,
    response: payoutShape,
    handle: async (association, { params }) => presentPayout(await asPayer(association), params.id),
  }),
  slowRoute({
    ...step,
    path: '/loan-payouts/:id/approval',
    summary: "Approve exactly what was seen, by its digest, with an unused code of the caller's authenticator",
    access: loanPermissions.approvePayouts,
    body: approvalInput,
    async handle(call, { params: { id }, body }) {
      await call.transaction(async (association) =>
        requireSecondPerson(association, await findBatch(await asPayer(association), id)),
      );
      const { loginId } = found(call.actor.session);
      return guessCode(call, loginId, () =>
        call.transaction(async (association) => {
          await useAuthenticatorCode(association, loginId, body.code);
          const payout = await onBatch(association, id, (payer) => approveBatch(payer, id, body.digest));
          await tellOfPayout(association, loanPermissions.pay, id);
          return payout;
        }),
      );
    },
  }),
  route({
    ...step,
    path: '/loan-payouts/:id/cancellation',
    summary: 'Cancel a batch before its file is made; its loans wait to be paid out again',
    body: reasonInput,
    handle: (association, { params: { id }, body }) =>
      onBatch(association, id, (payer) => cancelBatch(payer, id, body.reason)),
  }),
  route({
    ...step,
    path: '/loan-payouts/:id/remittances',
    summary: "Make an approved batch's remittance files",
    body: remittanceInput,
    handle: (association, { params: { id }, body }) =>
      onBatch(association, id, (payer) => sendBatch(payer, id, body.withoutChanged)),
  }),
  route({
    method: 'GET',
    path: '/loan-payouts/:id/remittances/:remittanceId',
    summary: 'The CNAB 240 file, the same bytes every time',
    access: loanPermissions.pay,
    params: idParams.extend({ remittanceId: idField }),
    response: 'file',
    async handle(association, { params }) {
      const payer = await asPayer(association);
      const { id } = found(
        (await presentPayout(payer, params.id)).remittances.find((file) => file.id === params.remittanceId),
      );
      const { name, bytes } = await openRemittance(payer, id);
      return { name, contentType: contentTypes.binary, body: bytes };
    },
  }),
  route({
    ...step,
    path: '/loan-payout-payments/:id/marks',
    summary: 'Record, with a reason, what no return file says of a payout',
    body: markInput,
    handle: (association, { params: { id }, body }) =>
      onPayment(association, id, (payer) => markPayment(payer, id, body)),
  }),
  route({
    ...step,
    path: '/loan-payout-payments/:id/cancellation',
    summary: 'Give up a denied or returned payment, so that its loan can go in a new batch',
    body: reasonInput,
    handle: (association, { params: { id }, body }) =>
      onPayment(association, id, (payer) => giveUpPayment(payer, id, body.reason)),
  }),
  route({
    ...step,
    path: '/loan-payout-payments/:id/alert-dismissal',
    summary: 'Say what was done about a payout that the bank took up late',
    body: reasonInput,
    handle: (association, { params: { id }, body }) =>
      onPayment(association, id, (payer) => dismissAlert(payer, id, body.reason)),
  }),
];
