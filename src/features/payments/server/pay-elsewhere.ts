import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { findCompany } from '../../companies/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import {
  batchShape,
  failedStates,
  type PaidElsewhereInput,
  paidElsewhereInput,
  paymentPermissions,
} from '../schemas.ts';
import { addPayments } from './add-payments.ts';
import { chooseDocuments, loadDocuments, purposeOf, titleOfGroup } from './documents.ts';
import { release } from './moves.ts';
import { paymentsSettled } from './payable.ts';
import { addReceipts } from './receipt-files.ts';
import { inState, loadPayments, lockPayments } from './select.ts';
import { type BatchRow, payments } from './tables.ts';
import { presentBatch } from './view-batch.ts';

export async function payElsewhere(context: ActorContext, input: PaidElsewhereInput): Promise<BatchRow> {
  const { kind, companyId, period, documentIds, paidOn, reason } = input;
  await findCompany(context, companyId);
  if (paidOn > dayOf(context.now)) throw refuse('PAID_IN_THE_FUTURE');
  await lockPayments(context);
  const { payables } = await loadDocuments(context, input);
  if (payables.length === 0) throw refuse('NO_DOCUMENTS_TO_PAY');
  const chosen = chooseDocuments(payables, documentIds);
  if (documentIds) {
    const debts = chosen.map(({ obligation }) => obligation);
    const failed = await loadPayments(context, anyOf(payments.obligation, debts), inState(...failedStates));
    await release(context, failed, 'cancelled', words.settledElsewhere);
  }
  const head = {
    companyId,
    period,
    reason,
    payingAccountId: null,
    paymentDate: paidOn,
    title: titleOfGroup(context, input),
  };
  const batch = await addPayments(context, { ...head, purpose: purposeOf[kind], origin: 'elsewhere' }, chosen, {
    all: Boolean(documentIds),
  });

  const paid = await loadPayments(context, eq(payments.batchId, batch.id), inState('paid'));
  await addReceipts(context, batch.id, null, input.attachmentIds);
  for (const { documentId, attachmentIds } of input.receipts)
    await addReceipts(context, batch.id, found(paid.find(({ sourceId }) => sourceId === documentId)).id, attachmentIds);
  await paymentsSettled.emit(context, paid);
  return batch;
}

export const payElsewhereRoute = route({
  method: 'POST',
  path: '/payment-batches/paid-elsewhere',
  summary: 'Record payslips or benefit receipts as paid outside the portal, with a reason, a date and receipts',
  access: paymentPermissions.mark,
  body: paidElsewhereInput,
  response: batchShape,
  status: 201,
  handle: async (context, { body }) => presentBatch(context, await payElsewhere(context, body)),
});
