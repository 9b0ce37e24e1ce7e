import type { SQL } from 'drizzle-orm';
import { inPerson } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, type Route, slowRoute } from '../../../platform/server/http/route.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { attachmentParams } from '../../attachments/schemas.ts';
import { attachmentReply } from '../../attachments/server/index.ts';
import { inReach } from '../../banking/server/index.ts';
import { downloads } from '../../deliveries/server/index.ts';
import { refuse, stateNames } from '../locales/server.ts';
import { paymentPermissions } from '../schemas.ts';
import { isOwn } from './own-payments.ts';
import { drawReceipt, receiptOf } from './receipt.ts';
import { ownReceiptIds, sharedReceiptIds } from './receipt-files.ts';
import { findBatch } from './select.ts';
import { payments } from './tables.ts';
import { actOn, findListed } from './view-payments.ts';

function routesUnder(path: string, access: Permission, among: (context: ActorContext) => SQL | undefined): Route[] {
  return [
    slowRoute({
      method: 'GET',
      path: `${path}/:id/receipt`,
      summary: 'The receipt of a paid payment, as a PDF; it counts as a download',
      access,
      params: idParams,
      response: 'file',
      async handle(call, { params }) {
        const listed = await call.transaction(async (context) => {
          const one = await findListed(context, params.id, among(context));
          if (one.row.state !== 'paid') throw refuse('PAYMENT_WRONG_STATE', { state: stateNames[one.row.state] });
          await spend(context, downloads, inPerson(context.actor).personId);
          await audit(context, actOn('payment.receipt-opened', one.row));
          return one;
        });
        const name = `comprovante-${listed.row.period}-${listed.row.reference}.pdf`;
        return { name, contentType: contentTypes.pdf, body: await drawReceipt(receiptOf(listed)) };
      },
    }),
    slowRoute({
      method: 'GET',
      path: `${path}/:id/attachments/:attachmentId`,
      summary: 'A receipt that was attached to this payment alone',
      access,
      params: attachmentParams,
      response: 'file',
      async handle(call, { params: { id, attachmentId } }) {
        await call.transaction(async (context) => {
          const { row } = await findListed(context, id, among(context));
          if (!(await ownReceiptIds(context, [id]))(id).includes(attachmentId)) throw refuseRequest('NOT_FOUND');
          await audit(context, actOn('payment.receipt-opened', row));
        });
        return attachmentReply(call, attachmentId);
      },
    }),
  ];
}

export const receiptRoutes: Route[] = [
  ...routesUnder('/payments', paymentPermissions.view, ({ actor }) => inReach(actor, payments)),
  ...routesUnder('/me/payments', paymentPermissions.own, isOwn),
  slowRoute({
    method: 'GET',
    path: '/payment-batches/:id/attachments/:attachmentId',
    summary: 'A receipt of a whole batch that was paid elsewhere',
    access: paymentPermissions.view,
    params: attachmentParams,
    response: 'file',
    async handle(call, { params: { id, attachmentId } }) {
      await call.transaction(async (context) => {
        const { companyId } = await findBatch(context, id);
        if (!(await sharedReceiptIds(context, id)).includes(attachmentId)) throw refuseRequest('NOT_FOUND');
        await audit(context, { action: 'payment-batch.receipt-opened', subjectId: id, companyId });
      });
      return attachmentReply(call, attachmentId);
    },
  }),
];
