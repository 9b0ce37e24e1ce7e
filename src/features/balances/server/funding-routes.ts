import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { boletoDetailShape, boletoShape, boletosQuery, dueDateInput } from '../../boletos/schemas.ts';
import {
  boletoFile,
  cancelBoleto,
  changeDueDate,
  collectionMethods,
  detailOf,
  findOwnBoleto,
  lastAddresses,
  listOwnBoletos,
  withQr,
} from '../../boletos/server/index.ts';
import { balancePermissions, fundingInput, fundingOptionsShape } from '../schemas.ts';
import { askForFunding, fundingKind } from './fund.ts';

export const fundingOptionsRoute = route({
  method: 'GET',
  path: '/funding-options',
  summary: 'How a balance can be funded today',
  access: balancePermissions.view,
  response: fundingOptionsShape,
  handle: async (context) => ({
    methods: await collectionMethods(context, fundingKind),
    addresses: await lastAddresses(context, fundingKind),
  }),
});

export const listFundingsRoute = route({
  method: 'GET',
  path: '/fundings',
  summary: 'The boletos and Pix codes that fund the balances, newest first',
  access: balancePermissions.view,
  query: boletosQuery,
  response: pageOf(boletoShape),
  handle: (context, { query }) => listOwnBoletos(context, fundingKind, query),
});

export const askForFundingRoute = route({
  method: 'POST',
  path: '/fundings',
  summary: 'Ask for a boleto or a Pix code; the balance is credited when the operator has the money',
  access: balancePermissions.fund,
  body: fundingInput,
  response: z.object({ id: z.uuid() }),
  status: 201,
  handle: async (context, { body }) => ({ id: await askForFunding(context, body) }),
});

export const showFundingRoute = slowRoute({
  method: 'GET',
  path: '/fundings/:id',
  summary: 'One boleto or Pix code, with what is needed to pay it',
  access: balancePermissions.view,
  params: idParams,
  response: boletoDetailShape,
  async handle({ actor, transaction }, { params }) {
    const manages = may(actor, balancePermissions.fund);
    return withQr(
      await transaction(async (context) =>
        detailOf(context, await findOwnBoleto(context, fundingKind, params.id), { manages }),
      ),
    );
  },
});

export const fundingPdfRoute = slowRoute({
  method: 'GET',
  path: '/fundings/:id/pdf',
  summary: 'An open boleto, to print',
  access: balancePermissions.view,
  params: idParams,
  response: 'file',
  handle: async (call, { params }) =>
    boletoFile(await call.transaction((context) => findOwnBoleto(context, fundingKind, params.id))),
});

export const cancelFundingRoute = route({
  method: 'POST',
  path: '/fundings/:id/cancellation',
  summary: 'Cancel an open boleto or Pix code; if it is paid all the same, it is still credited',
  access: balancePermissions.fund,
  params: idParams,
  async handle(context, { params }) {
    const { id, payerCompanyId: companyId, reference, amount } = await findOwnBoleto(context, fundingKind, params.id);
    await cancelBoleto(context, id);
    await audit(context, { action: 'balance.funding-cancelled', companyId, after: { reference, amount } });
  },
});

export const postponeFundingRoute = route({
  method: 'PUT',
  path: '/fundings/:id/due-date',
  summary: "Move the due date; for a registered boleto, from the operator's next remittance on",
  access: balancePermissions.fund,
  params: idParams,
  body: dueDateInput,
  async handle(context, { params, body: { dueDate } }) {
    const { id, payerCompanyId: companyId, reference } = await findOwnBoleto(context, fundingKind, params.id);
    await changeDueDate(context, id, dueDate);
    await audit(context, { action: 'balance.funding-postponed', companyId, after: { reference, dueDate } });
  },
});
