import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { findCompany } from '../../companies/server/index.ts';
import { refuse } from '../locales/server.ts';
import { batchShape, type DocumentBatchInput, documentBatchInput, paymentPermissions } from '../schemas.ts';
import { addPayments } from './add-payments.ts';
import { chooseDocuments, loadDocuments, purposeOf, titleOfGroup } from './documents.ts';
import { lockPayments } from './select.ts';
import type { BatchRow } from './tables.ts';
import { presentBatch } from './view-batch.ts';

export async function payDocuments(context: ActorContext, input: DocumentBatchInput): Promise<BatchRow> {
  const { kind, companyId, period, payingAccountId, paymentDate } = input;
  await findCompany(context, companyId);
  await lockPayments(context);
  const { payables } = await loadDocuments(context, input);
  if (payables.length === 0) throw refuse('NO_DOCUMENTS_TO_PAY');
  const head = { companyId, period, payingAccountId, paymentDate, title: titleOfGroup(context, input) };
  return addPayments(
    context,
    { ...head, purpose: purposeOf[kind], origin: 'documents' },
    chooseDocuments(payables, input.documentIds),
  );
}

export const payDocumentsRoute = route({
  method: 'POST',
  path: '/payment-batches',
  summary: 'Draft a batch that pays what is open of published payslips or benefit receipts',
  access: paymentPermissions.prepare,
  body: documentBatchInput,
  response: batchShape,
  status: 201,
  handle: async (context, { body }) => presentBatch(context, await payDocuments(context, body)),
});
