import { eq } from 'drizzle-orm';
import { type Actor, may } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { daysLate } from '../../../rules/billing/invoice.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { detailOf } from '../../boletos/server/index.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { type InvoiceDetail, type InvoiceSummary, invoicePermissions } from '../schemas.ts';
import { boletoOf, isPayable } from './charge.ts';
import { type Invoice, outstandingOf } from './invoice.ts';
import { invoicesOfMonth } from './issue.ts';
import { presentLines } from './present-lines.ts';
import { selectPayments } from './settle.ts';
import { invoicePayments, invoiceTaxNotes } from './tables.ts';

export function presentInvoice({ now }: Context, invoice: Invoice): InvoiceSummary {
  const { state, dueDate, paidOn } = invoice;
  const late = state === 'cancelled' ? 0 : daysLate(dueDate, paidOn ?? dayOf(now));
  return { ...invoice, outstanding: outstandingOf(invoice), daysLate: late };
}

/** The boleto has no QR code yet: that is drawn outside the transaction. */
export async function presentDetail(operator: Context, actor: Actor, invoice: Invoice): Promise<InvoiceDetail> {
  const { id, state, paidAmount } = invoice;
  const boleto = await boletoOf(operator, invoice);
  const payments = await selectPayments(operator, eq(invoicePayments.invoiceId, id));
  const ofMonth = await invoicesOfMonth(operator, invoice.serviceContractId, invoice.period);
  const replacedBy = ofMonth.find(({ replacesId }) => replacesId === id) ?? null;
  const taxNotes = await operator.db
    .select()
    .from(invoiceTaxNotes)
    .where(ofCustomer(operator, invoiceTaxNotes, eq(invoiceTaxNotes.invoiceId, id)))
    .orderBy(invoiceTaxNotes.format);

  const isOperator = may(actor, invoicePermissions.view);
  const [manages, settles] = [may(actor, invoicePermissions.manage), may(actor, invoicePermissions.settle)];
  const open = state === 'open';
  return {
    ...invoice,
    ...presentInvoice(operator, invoice),
    lines: presentLines(invoice.lines, operator.language),
    payments: payments.map((payment) => (isOperator ? payment : { ...payment, recordedBy: null, reason: null })),
    replaces: ofMonth.find((other) => other.id === invoice.replacesId) ?? null,
    replacedBy,
    boleto: boleto && (await detailOf(operator, boleto, { manages: false, operator: isOperator })),
    taxNotes,
    can: {
      charge: open && !isPayable(boleto) && (manages || may(actor, invoicePermissions.payOwn)),
      remind: open && manages && invoice.remindedOn !== dayOf(operator.now),
      cancel: open && manages && paidAmount === 0,
      reissue: state === 'cancelled' && manages && !replacedBy,
      attach: state !== 'cancelled' && manages,
      recordPayment: open && settles,
      waive: open && settles && paidAmount > 0,
      seeWorkers: !isOperator && may(actor, workerPermissions.view),
    },
  };
}
