import { and, eq, isNotNull, ne, or, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { type Act, audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import { parseTaxId } from '../../../rules/identity.ts';
import { verbatim } from '../../../rules/language.ts';
import { describeAttachments } from '../../attachments/server/index.ts';
import { inReach } from '../../banking/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { words } from '../locales/server.ts';
import {
  failedStates,
  type Mark,
  marks,
  type Payment,
  type PaymentFilter,
  type PaymentState,
  type PaymentSummary,
  paymentFilter,
  paymentPermissions,
  paymentShape,
  paymentSummaryShape,
} from '../schemas.ts';
import { presentFindings, whySkipped } from './findings.ts';
import { ownReceiptIds } from './receipt-files.ts';
import { recordsOf } from './records.ts';
import { findBatch, inState, itsBatch, loadPayments } from './select.ts';
import { hasFailed, paymentMoves } from './states.ts';
import { type BatchRow, type PaymentRow, paymentBatches, paymentEvents, payments } from './tables.ts';

export interface Listed {
  row: PaymentRow;
  batch: BatchRow;
  company: { id: string; name: string; taxId: string };
}

export const newestFirst: Order = [[payments.id, 'desc']];
const byName: Order = [
  [payments.foldedName, 'asc'],
  [payments.id, 'asc'],
];

/** It checks nobody's scope. */
export function pageOfPayments(
  context: ActorContext,
  where: SQL | undefined,
  page: PageQuery,
  order: Order,
): Promise<Page<Listed>> {
  const company = { id: companies.id, name: companies.name, taxId: companies.taxId };
  return readPage(context, page, order, ({ cursor, after }) =>
    context.db
      .select({ cursor, row: payments, batch: paymentBatches, company })
      .from(payments)
      .innerJoin(paymentBatches, itsBatch)
      .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, payments.companyId)))
      .where(ofCustomer(context, payments, where, after))
      .$dynamic(),
  );
}

export async function findListed(
  context: ActorContext,
  id: string,
  among: SQL | undefined = inReach(context.actor, payments),
): Promise<Listed> {
  return found((await pageOfPayments(context, and(among, eq(payments.id, id)), { limit: 1 }, newestFirst)).items[0]);
}

export function actOn(action: Act['action'], { id, personId, companyId }: PaymentRow, after?: object): Act {
  return { action, subjectId: id, companyId, ...(personId && { personId }), ...(after && { after }) };
}

/** Nothing comes back from a bank that the portal never sent to: a mistake there is reversed. */
export const marksOpenTo = (row: PaymentRow): Mark[] =>
  marks.filter((mark) => paymentMoves.allows(row.state, mark) && (row.method !== 'elsewhere' || mark === 'reversed'));

export function summarizePayment({ actor, language }: ActorContext, { row, batch, company }: Listed): PaymentSummary {
  const [prepares, marksByHand] = [may(actor, paymentPermissions.prepare), may(actor, paymentPermissions.mark)];
  const edits = prepares && batch.state === 'draft';
  const reasons = [
    ...(row.alert ? [words[row.alert]] : []),
    ...(row.skipReason ? [whySkipped(row.skipReason, row)] : row.reasons),
    ...(row.method === 'elsewhere' && row.state === 'paid' && batch.reason ? [verbatim(batch.reason)] : []),
  ];
  return {
    ...{ ...row, company, batchNumber: batch.number, purpose: batch.purpose, paymentDate: batch.paymentDate },
    title: row.title[language],
    checks: presentFindings(row.findings, language),
    reasons: reasons.map((reason) => reason[language]),
    can: {
      leaveOut: edits && row.state === 'pending',
      bringBack: edits && row.skipReason === 'left-out' && !row.replacesId,
      changeDestination:
        !row.destination.barcode && ((edits && row.state === 'pending') || (prepares && hasFailed(row))),
      reprocess: prepares && hasFailed(row),
      cancel: prepares && hasFailed(row),
      mark: marksByHand ? marksOpenTo(row) : [],
      dismissAlert: marksByHand && row.alert !== null,
      attach: marksByHand && row.state === 'paid',
      downloadReceipt: row.state === 'paid',
    },
  };
}

export async function presentPayment(context: ActorContext, id: string): Promise<Payment> {
  const listed = await findListed(context, id);
  const { row } = listed;
  const record = (await recordsOf(context, [row])).get(row.contractId ?? '');
  const attempts = await loadPayments(
    context,
    inReach(context.actor, payments),
    eq(payments.obligation, row.obligation),
  );
  const events = await context.db
    .select()
    .from(paymentEvents)
    .where(ofCustomer(context, paymentEvents, eq(paymentEvents.batchId, row.batchId), eq(paymentEvents.paymentId, id)))
    .orderBy(paymentEvents.id);
  return {
    ...summarizePayment(context, listed),
    bankReference: row.bankReference,
    authentication: row.authentication,
    recordDestination: record?.inScope ? record.destination : null,
    attempts: attempts.filter((attempt) => attempt.id === id || attempt.state !== 'skipped'),
    history: events.map(({ kind, actorName, note, at }) => ({
      ...{ state: kind as PaymentState, actorName, at: at.toISOString() },
      note: note?.[context.language] ?? null,
    })),
    attachments: await describeAttachments(context, (await ownReceiptIds(context, [id]))(id)),
  };
}

const having = {
  errors: and(eq(payments.hasErrors, true), inState('pending')),
  warnings: and(eq(payments.hasWarnings, true), ne(payments.state, 'skipped')),
  alert: isNotNull(payments.alert),
};

function matching({ state, search, ...filter }: PaymentFilter): SQL | undefined {
  const taxId = search && parseTaxId(search);
  return and(
    ...(['batchId', 'companyId', 'period'] as const).map((key) => equalsIfGiven(payments[key], filter[key])),
    equalsIfGiven(paymentBatches.purpose, filter.purpose),
    state === 'failed' ? inState(...failedStates) : equalsIfGiven(payments.state, state),
    filter.having && having[filter.having],
    taxId ? eq(payments.taxId, taxId) : undefined,
    search && !taxId
      ? or(hasWords(payments.foldedName, search), eq(payments.reference, search.toUpperCase()))
      : undefined,
  );
}

export const listPaymentsRoute = route({
  method: 'GET',
  path: '/payments',
  summary: 'Payments: of one batch by name, otherwise newest first',
  access: paymentPermissions.view,
  query: paymentFilter,
  response: pageOf(paymentSummaryShape),
  async handle(context, { query }) {
    if (query.batchId && !query.cursor) {
      const { id, companyId } = await findBatch(context, query.batchId);
      await audit(context, { action: 'payment-batch.viewed', subjectId: id, companyId });
    }
    const where = and(inReach(context.actor, payments), matching(query));
    const page = await pageOfPayments(context, where, query, query.batchId ? byName : newestFirst);
    return mapPage(page, (listed) => summarizePayment(context, listed));
  },
});

export const getPaymentRoute = route({
  method: 'GET',
  path: '/payments/:id',
  summary: 'A payment, with its history and the other payments of the same debt',
  access: paymentPermissions.view,
  params: idParams,
  response: paymentShape,
  async handle(context, { params }) {
    await audit(context, actOn('payment.viewed', (await findListed(context, params.id)).row));
    return presentPayment(context, params.id);
  },
});
