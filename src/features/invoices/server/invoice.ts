import { and, eq, lt, type SQL } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type invoicePayments, invoices } from './tables.ts';

export type Invoice = typeof invoices.$inferSelect;
export type Payment = typeof invoicePayments.$inferSelect;

/** These run at the operator. A payment may come from a bank's return, so its listeners must not refuse. */
export const invoiceIssued = new DomainEvent<{ invoice: Invoice }>();
export const invoiceCancelled = new DomainEvent<{ invoice: Invoice }>();
/** `applied` is the part that was owed: none of an excess, or of money for a cancelled invoice. */
export const invoicePaymentReceived = new DomainEvent<{ invoice: Invoice; payment: Payment; applied: number }>();

export const outstandingOf = ({ state, total, paidAmount }: Invoice): number =>
  state === 'open' ? total - paidAmount : 0;

export const isOverdue = ({ now }: Context): SQL | undefined =>
  and(eq(invoices.state, 'open'), lt(invoices.dueDate, dayOf(now)));

export const selectInvoices = (operator: Context, ...where: (SQL | undefined)[]): Promise<Invoice[]> =>
  operator.db
    .select()
    .from(invoices)
    .where(ofCustomer(operator, invoices, ...where))
    .orderBy(invoices.number);

export const readInvoice = async (operator: Context, id: string): Promise<Invoice> =>
  found((await selectInvoices(operator, eq(invoices.id, id)))[0]);

/** Row security shows every invoice at the operator. An invoice is the whole customer's, so a narrower scope reaches none. */
export const billedTo = ({ actor }: ActorContext): SQL => inScope(actor, { customerId: invoices.billedCustomerId });

export async function findOwnInvoice(context: ActorContext, id: string): Promise<Invoice> {
  const own = await atOperator(context, (operator) => selectInvoices(operator, billedTo(context), eq(invoices.id, id)));
  return found(own[0]);
}

/** Its boleto first, which is the order in which a bank's return takes the two. */
export async function lockInvoice(operator: Context, id: string): Promise<Invoice> {
  const { db } = operator;
  const { boletoId } = await readInvoice(operator, id);
  if (boletoId)
    await db
      .select({ id: boletos.id })
      .from(boletos)
      .where(byId(operator, boletos, boletoId))
      .for('no key update');
  return found(
    (
      await db
        .select()
        .from(invoices)
        .where(byId(operator, invoices, id))
        .for('no key update')
    )[0],
  );
}

export function requireOpen(invoice: Invoice): Invoice {
  if (invoice.state !== 'open') throw refuse('INVOICE_NOT_OPEN', { number: invoice.number });
  return invoice;
}

export async function updateInvoice(operator: Context, id: string, change: Partial<Invoice>): Promise<Invoice> {
  return found(
    (
      await operator.db
        .update(invoices)
        .set(change)
        .where(byId(operator, invoices, id))
        .returning()
    )[0],
  );
}
