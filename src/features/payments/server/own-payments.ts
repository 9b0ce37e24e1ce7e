import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery, totalCap } from '../../../platform/shared/paging.ts';
import { attachmentFiles, describeAttachments } from '../../attachments/server/index.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { words } from '../locales/server.ts';
import {
  documentKinds,
  failedStates,
  goneStates,
  type OwnPayment,
  ownPaymentShape,
  paymentPermissions,
} from '../schemas.ts';
import { ownReceiptIds } from './receipt-files.ts';
import { idsOf, inState } from './select.ts';
import { payments } from './tables.ts';
import { findListed, type Listed, newestFirst, pageOfPayments } from './view-payments.ts';

/** A worker sees a payment from when it goes to the bank, and no longer once another has gone in its place. */
export const isOwn = ({ actor }: ActorContext): SQL | undefined =>
  and(
    eq(payments.personId, actor.personId),
    inState(...goneStates, ...failedStates, 'awaiting-reprocessing', 'reversed'),
  );

async function presentOwn(context: ActorContext, listed: readonly Listed[]): Promise<OwnPayment[]> {
  const rows = listed.map(({ row }) => row);
  const receiptsOf = await ownReceiptIds(context, idsOf(rows));
  const files = await describeAttachments(context, idsOf(rows).flatMap(receiptsOf));
  const isOpen = and(eq(deliveries.hidden, false), ne(deliveries.standing, 'withdrawn'));
  const documents = await context.db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(
      ofCustomer(
        context,
        deliveries,
        anyOf(
          deliveries.id,
          rows.flatMap(({ sourceId }) => sourceId ?? []),
        ),
        isOpen,
      ),
    );
  return listed.map(({ row, batch, company }) => {
    const { id, period, amount, state, method, destination, paidOn, reference, authentication } = row;
    const kind = documentKinds.find((one) => one === row.kind);
    const document = documents.find((one) => one.id === row.sourceId);
    return {
      ...{ id, period, amount, state, method, destination, paidOn, reference, authentication },
      ...{ title: row.title[context.language], companyName: company.name, paymentDate: batch.paymentDate },
      document: kind && document ? { kind, id: document.id } : null,
      attachments: files.filter((file) => receiptsOf(id).includes(file.id)),
      can: { downloadReceipt: state === 'paid' },
    };
  });
}

export const ownPaymentRoutes = [
  route({
    method: 'GET',
    path: '/me/payments',
    summary: "The caller's own payments, newest first",
    access: paymentPermissions.own,
    query: pageQuery,
    response: pageOf(ownPaymentShape),
    async handle(context, { query }) {
      const page = await pageOfPayments(context, isOwn(context), query, [[payments.period, 'desc'], ...newestFirst]);
      return { ...page, items: await presentOwn(context, page.items) };
    },
  }),
  route({
    method: 'GET',
    path: '/me/payments/:id',
    summary: "One of the caller's own payments",
    access: paymentPermissions.own,
    params: idParams,
    response: ownPaymentShape,
    handle: async (context, { params }) =>
      found((await presentOwn(context, [await findListed(context, params.id, isOwn(context))]))[0]),
  }),
];

export const ownPaymentData: PersonalData = {
  name: 'payments',
  about: words.personalData,
  async read(context) {
    const where = and(eq(payments.personId, context.actor.personId), ne(payments.state, 'skipped'));
    const own = await presentOwn(
      context,
      (await pageOfPayments(context, where, { limit: totalCap }, newestFirst)).items,
    );
    return {
      records: own.map(({ can, ...record }) => record),
      files: await attachmentFiles(
        context,
        own.flatMap(({ attachments }) => idsOf(attachments)),
      ),
    };
  },
};
