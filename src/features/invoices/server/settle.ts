import { eq, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf, firstDayOf, formatDay } from '../../../rules/calendar.ts';
import { centavos, formatMoney } from '../../../rules/money.ts';
import { atOperator, type Settlement } from '../../boletos/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { PaymentInput } from '../schemas.ts';
import { invoiceKind, withdrawBoleto } from './charge.ts';
import {
  type Invoice,
  invoicePaymentReceived,
  lockInvoice,
  outstandingOf,
  type Payment,
  requireOpen,
  updateInvoice,
} from './invoice.ts';
import { invoicePayments } from './tables.ts';
import { stopAsking } from './tell.ts';

export const selectPayments = (operator: Context, where: SQL): Promise<Payment[]> =>
  operator.db
    .select()
    .from(invoicePayments)
    .where(ofCustomer(operator, invoicePayments, where))
    .orderBy(invoicePayments.paidOn, invoicePayments.createdAt);

async function lastPaidOn(operator: Context, id: string): Promise<string | null> {
  return (await selectPayments(operator, eq(invoicePayments.invoiceId, id))).at(-1)?.paidOn ?? null;
}

/** Money that came is recorded whatever the invoice's state. An open boleto then asks for the wrong amount, and goes. */
async function takePayment(
  operator: Context,
  before: Invoice,
  arrival: Omit<Payment, 'customerId' | 'invoiceId' | 'createdAt'>,
): Promise<void> {
  const { id } = before;
  const { amount, paidOn, reason } = arrival;
  const payment = { ...arrival, customerId: operator.customerId, invoiceId: id, createdAt: operator.now };
  await operator.db.insert(invoicePayments).values(payment);

  const settles = before.state === 'open' && amount >= outstandingOf(before);
  const invoice = await updateInvoice(operator, id, {
    paidAmount: centavos(before.paidAmount + amount),
    ...(settles && { state: 'paid', paidOn: await lastPaidOn(operator, id) }),
  });
  await withdrawBoleto(operator, invoice);
  if (settles) await stopAsking(operator, invoice);
  await audit(operator, { action: 'invoice.payment-recorded', subjectId: id, after: { amount, paidOn, reason } });
  await invoicePaymentReceived.emit(operator, { invoice, payment, applied: Math.min(amount, outstandingOf(before)) });
}

export async function settleByBoletos(
  context: Context,
  { kind, settlements }: { kind: string; settlements: Settlement[] },
): Promise<void> {
  if (kind !== invoiceKind.id) return;
  await atOperator(context, async (operator) => {
    for (const { subjectId, boletoId, method, paidAmount, paidOn } of settlements) {
      const [earlier] = await selectPayments(operator, eq(invoicePayments.id, subjectId));
      const invoice = await lockInvoice(operator, earlier?.invoiceId ?? subjectId);
      const arrival = { id: newId(), boletoId, method, amount: centavos(paidAmount), paidOn };
      await takePayment(operator, invoice, { ...arrival, recordedBy: null, reason: null });
    }
  });
}

export async function recordPayment(context: ActorContext, id: string, input: PaymentInput): Promise<void> {
  const { idempotencyKey, amount, paidOn, reason } = input;
  const invoice = await lockInvoice(context, id);
  const [earlier] = await selectPayments(context, eq(invoicePayments.id, idempotencyKey));
  if (earlier?.invoiceId === id && earlier.amount === amount && earlier.paidOn === paidOn) return;
  if (earlier) throw refuseRequest('CONFLICT');

  const [outstanding, from] = [outstandingOf(requireOpen(invoice)), firstDayOf(invoice.period)];
  if (amount > outstanding) throw refuse('INVOICE_PAYMENT_TOO_LARGE', { amount: formatMoney(outstanding) });
  if (paidOn < from || paidOn > dayOf(context.now)) throw refuse('INVOICE_PAYMENT_DAY', { from: formatDay(from) });
  await takePayment(context, invoice, {
    ...{ id: idempotencyKey, amount: centavos(amount), paidOn },
    ...{ method: 'other', boletoId: null, recordedBy: context.actor.name, reason },
  });
}

export async function waiveRemainder(context: ActorContext, id: string, reason: string): Promise<void> {
  const invoice = requireOpen(await lockInvoice(context, id));
  if (invoice.paidAmount === 0) throw refuse('INVOICE_HAS_NO_PAYMENTS', { number: invoice.number });
  const amount = centavos(outstandingOf(invoice));
  await updateInvoice(context, id, {
    state: 'paid',
    waivedAmount: amount,
    paidOn: await lastPaidOn(context, id),
    reason,
  });
  await withdrawBoleto(context, invoice);
  await stopAsking(context, invoice);
  await audit(context, { action: 'invoice.waived', subjectId: id, after: { amount, reason } });
}
