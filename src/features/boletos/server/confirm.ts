import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { boletoPermissions, type ReceiptInput, receiptInput, reviewInput } from '../schemas.ts';
import { type Boleto, findAdministered } from './boleto.ts';
import { lockBoleto } from './instruct.ts';
import { isActor } from './is-actor.ts';
import { confirmableBy } from './present.ts';
import { receiptsOf, receive } from './receive.ts';
import { boletos } from './tables.ts';

export const isOwnRequest = async (context: ActorContext, { payerCustomerId, requesterId }: Boleto): Promise<boolean> =>
  requesterId !== null && isActor(context, payerCustomerId, requesterId);

export async function confirmReceipt(context: ActorContext, id: string, input: ReceiptInput): Promise<void> {
  const boleto = await lockBoleto(context, id);
  if (await isOwnRequest(context, boleto)) throw refuse('OWN_BOLETO');
  if (!confirmableBy(boleto, await receiptsOf(context, [id])).includes(input.method))
    throw refuse('RECEIPT_NOT_POSSIBLE');
  if (input.paidOn < boleto.issuedOn || input.paidOn > dayOf(context.now))
    throw refuse('RECEIPT_DAY_OUT_OF_RANGE', { from: formatDay(boleto.issuedOn) });
  await receive(context, [{ ...input, boleto, fee: null, importId: null, confirmedBy: context.actor.name }]);
}

export const confirmReceiptRoute = route({
  method: 'POST',
  path: '/boletos/:id/receipts',
  summary: "Record money seen on the bank's statement, with a reason. Only a boleto's first receipt is credited",
  access: boletoPermissions.confirm,
  params: idParams,
  body: receiptInput,
  handle: async (context, { params, body }) =>
    confirmReceipt(context, (await findAdministered(context, params.id)).id, body),
});

export const reviewRoute = route({
  method: 'POST',
  path: '/boletos/:id/review',
  summary: 'Say what was done about a boleto paid twice, short or after its cancellation; no money moves',
  access: boletoPermissions.confirm,
  params: idParams,
  body: reviewInput,
  async handle(context, { params: { id }, body: { note } }) {
    await findAdministered(context, id);
    if (!(await lockBoleto(context, id)).flag) throw refuse('BOLETO_NOT_OPEN');
    await context.db
      .update(boletos)
      .set({ flag: null, reviewNote: note })
      .where(byId(context, boletos, id));
    await audit(context, { action: 'boleto.reviewed', subjectId: id, after: { reason: note } });
  },
});
