import { createHash } from 'node:crypto';
import { eq, lt, ne } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { unsentStates } from '../schemas.ts';
import { type Change, findChanges, requireUnchanged } from './current.ts';
import { checkDate, requireFitDate } from './dates.ts';
import { isError, sentenceOf } from './findings.ts';
import { findSending, type Sending } from './paying-account.ts';
import { inState, loadPayments } from './select.ts';
import { isUnsent } from './states.ts';
import { type BatchRow, type Finding, type PaymentRow, paymentBatches, payments } from './tables.ts';

/** A batch that has not left, as it stands this moment. */
export interface Review {
  sending: Sending;
  rows: PaymentRow[];
  changes: Change[];
  /** Of who gets how much, where, when and from which account, and of the warnings shown beside it. */
  digest: string;
}

function digestOf(batch: BatchRow, sending: Sending, rows: readonly PaymentRow[]): string {
  const hash = createHash('sha256').update(JSON.stringify([batch.id, batch.paymentDate, sending.debited]));
  for (const { reference, name, taxId, amount, method, destination, findings } of rows)
    hash.update(JSON.stringify([reference, name, taxId, amount, method, destination, findings]));
  return hash.digest('hex');
}

export async function review(context: ActorContext, batch: BatchRow): Promise<Review> {
  const sending = await findSending(context, batch);
  // With the cancelled, so that a payment stopped after the approval leaves the digest, and the approval, as they were.
  const listed = await loadPayments(context, eq(payments.batchId, batch.id), inState(...unsentStates, 'cancelled'));
  const rows = listed.filter(isUnsent);
  const changes = await findChanges(context, rows, sending);
  return { sending, rows, changes, digest: digestOf(batch, sending, listed) };
}

async function repeatedFile(context: ActorContext, batch: BatchRow): Promise<Finding[]> {
  if (!batch.sheetSha256) return [];
  const { number, sheetSha256, state, companyId } = paymentBatches;
  const [earlier] = await context.db
    .select({ number })
    .from(paymentBatches)
    .where(
      ofCustomer(
        context,
        paymentBatches,
        eq(companyId, batch.companyId),
        eq(sheetSha256, batch.sheetSha256),
        lt(number, batch.number),
        ne(state, 'cancelled'),
      ),
    )
    .limit(1);
  return earlier ? [{ code: 'repeated-file', values: earlier }] : [];
}

export async function batchFindings(
  context: ActorContext,
  batch: BatchRow,
  { sending, rows, changes }: Review,
): Promise<Finding[]> {
  const salary = rows.find(({ kind, variant }) => kind === 'payslip' && variant === 'monthly');
  return [
    ...checkDate(context, batch.paymentDate, salary?.period).findings,
    ...(sending.account.active ? [] : [{ code: 'account-inactive' } as const]),
    ...(changes.length > 0 ? [{ code: 'changed-since', values: { count: changes.length } } as const] : []),
    ...(await repeatedFile(context, batch)),
  ];
}

/** Asked at submission, at approval and again as the file is made. */
export function requireSound(context: ActorContext, batch: BatchRow, { sending, rows, changes }: Review): void {
  if (rows.length === 0) throw refuse('PAYMENT_BATCH_EMPTY');
  if (!sending.account.active) throw refuse('PAYING_ACCOUNT_UNFIT');
  requireFitDate(context, batch.paymentDate);
  requireUnchanged(changes);
  const wrong = rows.filter(({ hasErrors }) => hasErrors);
  const [first] = wrong;
  if (!first) return;
  const reason = sentenceOf(found(first.findings.find(isError)));
  throw refuse('PAYMENTS_HAVE_ERRORS', { count: wrong.length, name: first.name, reason });
}
