import { and, count, eq, isNull, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Page, type PageQuery, pageOf } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { describeAttachments } from '../../attachments/server/index.ts';
import { inReach } from '../../banking/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import {
  type Batch,
  type BatchEventKind,
  type BatchSummary,
  batchFilter,
  batchShape,
  batchSummaryShape,
  paymentPermissions,
  type Tally,
} from '../schemas.ts';
import { checkDate } from './dates.ts';
import { isError, presentFindings } from './findings.ts';
import { findSending, remittancesOf } from './paying-account.ts';
import { sharedReceiptIds } from './receipt-files.ts';
import { batchFindings, review } from './review.ts';
import { findBatch, idsOf } from './select.ts';
import { type BatchMove, batchMoves } from './states.ts';
import { type BatchRow, paymentBatches, paymentEvents, payments } from './tables.ts';

export const tallied = { count: count(), amount: sql<number>`coalesce(sum(${payments.amount}), 0)`.mapWith(Number) };

export function addUp(tallies: readonly Tally[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return { count: total('count'), amount: total('amount') };
}

export function awaitsApprovalOf({ actor }: ActorContext): SQL | undefined {
  if (!may(actor, paymentPermissions.approve)) return sql`false`;
  return and(
    eq(paymentBatches.state, 'awaiting-approval'),
    sql`${actor.personId}::uuid <> all(${paymentBatches.preparerIds})`,
  );
}

async function summarize(context: ActorContext, batches: readonly BatchRow[]): Promise<BatchSummary[]> {
  const { db, actor, language } = context;
  const tallies = await db
    .select({ batchId: payments.batchId, state: payments.state, ...tallied })
    .from(payments)
    .where(ofCustomer(context, payments, anyOf(payments.batchId, idsOf(batches))))
    .groupBy(payments.batchId, payments.state)
    .orderBy(payments.state);
  const byBatch = groupsByKey(tallies, ({ batchId }) => batchId);
  const employers = await db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(
      ofCustomer(
        context,
        companies,
        anyOf(
          companies.id,
          batches.map(({ companyId }) => companyId),
        ),
      ),
    );
  return batches.map((batch) => {
    const byState = byBatch.get(batch.id) ?? [];
    const counted = byState.filter(
      ({ state }) => state !== 'skipped' && (state !== 'cancelled' || batch.state === 'cancelled'),
    );
    return {
      ...batch,
      title: batch.title[language],
      company: found(employers.find(({ id }) => id === batch.companyId)),
      total: addUp(counted),
      byState,
      createdAt: batch.createdAt.toISOString(),
      awaitsMe:
        batch.state === 'awaiting-approval' &&
        may(actor, paymentPermissions.approve) &&
        !batch.preparerIds.includes(actor.personId),
    };
  });
}

async function historyOf(context: ActorContext, batch: BatchRow): Promise<Batch['history']> {
  const events = await context.db
    .select()
    .from(paymentEvents)
    .where(ofCustomer(context, paymentEvents, eq(paymentEvents.batchId, batch.id), isNull(paymentEvents.paymentId)))
    .orderBy(paymentEvents.id);
  return events.map(({ kind, actorName, note, at }) => ({
    ...{ kind: kind as BatchEventKind, actorName, at: at.toISOString() },
    note: note?.[context.language] ?? null,
  }));
}

export async function presentBatch(context: ActorContext, batch: BatchRow): Promise<Batch> {
  const { actor, language } = context;
  const summary = found((await summarize(context, [batch]))[0]);
  const reviewed = batchMoves.allows(batch.state, 'cancel') ? await review(context, batch) : null;
  const findings = reviewed ? await batchFindings(context, batch, reviewed) : [];
  const { rows = [], changes = [] } = reviewed ?? {};
  const sending = reviewed?.sending ?? (batch.payingAccountId ? await findSending(context, batch) : null);
  const errors = rows.filter(({ hasErrors }) => hasErrors).length;
  const isSound = rows.length > 0 && errors === 0 && !findings.some(isError);
  const allowed = (move: BatchMove, permission: Permission): boolean =>
    batchMoves.allows(batch.state, move) && may(actor, permission);
  const { suggestedDate } = checkDate(context, batch.paymentDate);
  return {
    ...summary,
    payingAccount: sending && { id: sending.account.id, name: sending.account.name },
    checks: presentFindings(findings, language),
    suggestedDate: reviewed && suggestedDate !== batch.paymentDate ? suggestedDate : null,
    errors,
    warnings: rows.filter(({ hasWarnings }) => hasWarnings).length,
    changed: changes
      .slice(0, 50)
      .map(({ payment, reason }) => ({ paymentId: payment.id, name: payment.name, message: reason[language] })),
    digest: batch.approvedDigest ?? reviewed?.digest ?? '',
    approvedAt: batch.approvedAt?.toISOString() ?? null,
    reason: batch.reason,
    remittances: batch.state === 'sent' ? await remittancesOf(context, batch) : [],
    attachments: await describeAttachments(context, await sharedReceiptIds(context, batch.id)),
    history: await historyOf(context, batch),
    can: {
      edit: allowed('edit', paymentPermissions.prepare),
      submit: allowed('submit', paymentPermissions.prepare) && isSound,
      approve: summary.awaitsMe && isSound,
      sendBack: allowed('send-back', paymentPermissions.approve),
      cancel: allowed('cancel', paymentPermissions.prepare),
      send: allowed('send', paymentPermissions.send),
    },
  };
}

export async function pageOfBatches(
  context: ActorContext,
  query: PageQuery,
  ...filters: (SQL | undefined)[]
): Promise<Page<BatchSummary>> {
  const page = await readPage(context, query, [[paymentBatches.number, 'desc']], ({ cursor, after }) =>
    context.db
      .select({ cursor, batch: paymentBatches })
      .from(paymentBatches)
      .where(and(inReach(context.actor, paymentBatches), ...filters, after))
      .$dynamic(),
  );
  return {
    ...page,
    items: await summarize(
      context,
      page.items.map(({ batch }) => batch),
    ),
  };
}

export const listBatchesRoute = route({
  method: 'GET',
  path: '/payment-batches',
  summary: 'Payment batches, newest first',
  access: paymentPermissions.view,
  query: batchFilter,
  response: pageOf(batchSummaryShape),
  async handle(context, { query }) {
    const filters = (['purpose', 'state', 'companyId', 'period'] as const).map((key) =>
      equalsIfGiven(paymentBatches[key], query[key]),
    );
    if (query.awaitsMe) filters.push(awaitsApprovalOf(context));
    return pageOfBatches(context, query, ...filters);
  },
});

export const getBatchRoute = route({
  method: 'GET',
  path: '/payment-batches/:id',
  summary: 'A batch, checked as it stands now',
  access: paymentPermissions.view,
  params: idParams,
  response: batchShape,
  handle: async (context, { params }) => presentBatch(context, await findBatch(context, params.id)),
});
