import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { boletoDetailShape, receiptInput } from '../../boletos/schemas.ts';
import { type Boleto, boletoFile, cancelBoleto, confirmReceipt, detailOf, withQr } from '../../boletos/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { lockLoans } from '../../loans/server/index.ts';
import { refuse } from '../locales/server.ts';
import { chargeInput, servicingPermissions } from '../schemas.ts';
import { chargeLoan } from './charge.ts';
import { type AccountRow, atLender, findAccount } from './find-account.ts';
import { itsBoleto } from './rework.ts';
import { maySettle } from './show-account.ts';
import { loanCollections } from './tables.ts';

async function findCharge(association: ActorContext, id: string): Promise<{ boleto: Boleto; account: AccountRow }> {
  const [charge] = await association.db
    .select({ boleto: boletos, loanId: loanCollections.loanId })
    .from(loanCollections)
    .innerJoin(boletos, itsBoleto(association))
    .where(byId(association, loanCollections, id));
  const { boleto, loanId } = found(charge);
  return { boleto, account: await findAccount(association, loanId) };
}

export const chargeRoute = route({
  method: 'POST',
  path: '/loan-accounts/:id/charges',
  summary: "Ask for a boleto or a Pix code at today's quote. It replaces the loan's open one",
  access: servicingPermissions.charge,
  params: idParams,
  body: chargeInput,
  response: z.object({ id: z.uuid() }),
  status: 201,
  handle: async (context, { params, body }) => ({
    id: await atLender(context, (association) => chargeLoan(association, params.id, body)),
  }),
});

export const showChargeRoute = slowRoute({
  method: 'GET',
  path: '/loan-charges/:id',
  summary: "A loan's boleto or Pix code, with what is needed to pay it",
  access: servicingPermissions.view,
  params: idParams,
  response: boletoDetailShape,
  async handle({ actor, transaction }, { params }) {
    const detail = await transaction((context) =>
      atLender(context, async (association) => {
        const { boleto, account } = await findCharge(association, params.id);
        const [manages, confirms] = [may(actor, servicingPermissions.charge), await maySettle(association, account)];
        return detailOf(association, boleto, { manages, confirms, operator: actor.role === 'ASSEMAT' });
      }),
    );
    // Its price is for its day, and the loan's account takes up whatever a flag would point at.
    return withQr({ ...detail, flag: null, can: { ...detail.can, changeDueDate: false, review: false } });
  },
});

export const chargePdfRoute = slowRoute({
  method: 'GET',
  path: '/loan-charges/:id/pdf',
  summary: "A loan's open boleto, to print",
  access: servicingPermissions.view,
  params: idParams,
  response: 'file',
  async handle({ transaction }, { params }) {
    const { boleto } = await transaction((context) => atLender(context, (there) => findCharge(there, params.id)));
    return boletoFile(boleto);
  },
});

export const cancelChargeRoute = route({
  method: 'POST',
  path: '/loan-charges/:id/cancellation',
  summary: "Cancel a loan's open boleto or Pix code; if it is paid all the same, it is still credited",
  access: servicingPermissions.charge,
  params: idParams,
  handle: (context, { params }) =>
    atLender(context, async (association) => {
      await lockLoans(association);
      await cancelBoleto(association, (await findCharge(association, params.id)).boleto.id);
    }),
});

export const confirmChargeRoute = route({
  method: 'POST',
  path: '/loan-charges/:id/receipts',
  summary: "Record money seen on the association's bank statement, with a reason",
  access: servicingPermissions.settle,
  params: idParams,
  body: receiptInput,
  async handle(context, { params, body }) {
    await lockLoans(context);
    const { boleto, account } = await findCharge(context, params.id);
    if (!(await maySettle(context, account))) throw refuse('OWN_LOAN_ACCOUNT');
    await confirmReceipt(context, boleto.id, body);
  },
});
