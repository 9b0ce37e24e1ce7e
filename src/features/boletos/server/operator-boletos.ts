import { may } from '../../../platform/server/actor.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { boletoDetailShape, boletoPermissions, boletoShape, boletosQuery, dueDateInput } from '../schemas.ts';
import { findAdministered, isAdministered } from './boleto.ts';
import { isOwnRequest } from './confirm.ts';
import { pageOfBoletos } from './find.ts';
import { cancelBoleto, changeDueDate } from './instruct.ts';
import { boletoFile, detailOf, withQr } from './present.ts';

export const listBoletosRoute = route({
  method: 'GET',
  path: '/boletos',
  summary: "Every customer's boletos and Pix codes, newest first",
  access: boletoPermissions.view,
  query: boletosQuery,
  response: pageOf(boletoShape),
  handle: (context, { query }) => pageOfBoletos(context, query, isAdministered(context)),
});

export const showBoletoRoute = slowRoute({
  method: 'GET',
  path: '/boletos/:id',
  summary: 'One boleto, with its codes and what was received for it',
  access: boletoPermissions.view,
  params: idParams,
  response: boletoDetailShape,
  async handle({ actor, transaction }, { params }) {
    const detail = await transaction(async (context) => {
      const boleto = await findAdministered(context, params.id);
      const confirms = may(actor, boletoPermissions.confirm) && !(await isOwnRequest(context, boleto));
      return detailOf(context, boleto, { operator: true, manages: may(actor, boletoPermissions.manage), confirms });
    });
    return withQr(detail);
  },
});

export const boletoPdfRoute = slowRoute({
  method: 'GET',
  path: '/boletos/:id/pdf',
  summary: 'An open boleto, to print',
  access: boletoPermissions.view,
  params: idParams,
  response: 'file',
  handle: async (call, { params }) =>
    boletoFile(await call.transaction((context) => findAdministered(context, params.id))),
});

export const cancelBoletoRoute = route({
  method: 'POST',
  path: '/boletos/:id/cancellation',
  summary: 'Cancel an open boleto; the next remittance writes it off at the bank',
  access: boletoPermissions.manage,
  params: idParams,
  handle: async (context, { params }) => cancelBoleto(context, (await findAdministered(context, params.id)).id),
});

export const changeDueDateRoute = route({
  method: 'PUT',
  path: '/boletos/:id/due-date',
  summary: 'Move the due date; for a registered boleto, from the next remittance on',
  access: boletoPermissions.manage,
  params: idParams,
  body: dueDateInput,
  handle: async (context, { params, body }) =>
    changeDueDate(context, (await findAdministered(context, params.id)).id, body.dueDate),
});
