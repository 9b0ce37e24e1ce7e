import { idParams, route } from '../../../platform/server/http/route.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { invoicePermissions, invoiceShape, paymentInput, reasonInput } from '../schemas.ts';
import { cancelInvoice } from './cancel.ts';
import { chargeInvoice } from './charge.ts';
import { findOwnInvoice, lockInvoice } from './invoice.ts';
import { reissueInvoice } from './issue.ts';
import { presentInvoice } from './present.ts';
import { recordPayment, waiveRemainder } from './settle.ts';
import { remind } from './tell.ts';

const post = { method: 'POST', params: idParams } as const;

export const actRoutes = [
  route({
    ...post,
    path: '/invoices/:id/cancellation',
    summary: 'Cancel an invoice of which nothing was paid, and its boleto',
    access: invoicePermissions.manage,
    body: reasonInput,
    handle: (context, { params, body }) => cancelInvoice(context, params.id, body.reason),
  }),
  route({
    ...post,
    path: '/invoices/:id/replacement',
    summary: "Count and price a cancelled invoice's month afresh, under a new number",
    access: invoicePermissions.manage,
    response: invoiceShape,
    status: 201,
    handle: async (context, { params }) => presentInvoice(context, await reissueInvoice(context, params.id)),
  }),
  route({
    ...post,
    path: '/invoices/:id/reminders',
    summary: 'Remind the customer of an open invoice, once a day at most',
    access: invoicePermissions.manage,
    handle: async (context, { params }) => remind(context, await lockInvoice(context, params.id)),
  }),
  route({
    ...post,
    path: '/invoices/:id/payments',
    summary: "Record money that came other than by the invoice's boleto or Pix, with a reason",
    access: invoicePermissions.settle,
    body: paymentInput,
    handle: (context, { params, body }) => recordPayment(context, params.id, body),
  }),
  route({
    ...post,
    path: '/invoices/:id/waiver',
    summary: 'Settle an invoice that was paid short by waiving the rest',
    access: invoicePermissions.settle,
    body: reasonInput,
    handle: (context, { params, body }) => waiveRemainder(context, params.id, body.reason),
  }),
  route({
    ...post,
    path: '/invoices/:id/boleto',
    summary: 'Issue a boleto for what is owed, unless one is open',
    access: invoicePermissions.manage,
    handle: (context, { params }) => chargeInvoice(context, params.id),
  }),
  route({
    ...post,
    path: '/me/invoices/:id/boleto',
    summary: 'Ask for a boleto for what is owed, unless one is open',
    access: invoicePermissions.payOwn,
    async handle(context, { params }) {
      const { id } = await findOwnInvoice(context, params.id);
      await atOperator(context, (operator) => chargeInvoice(operator, id));
    },
  }),
];
