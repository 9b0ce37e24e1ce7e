import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { invoiceNotices, refuse } from '../locales/server.ts';
import { withdrawBoleto } from './charge.ts';
import { invoiceCancelled, lockInvoice, requireOpen, updateInvoice } from './invoice.ts';
import { invoiceExtras } from './tables.ts';
import { stopAsking, tellCustomer } from './tell.ts';

/** Its extras wait for the next invoice, which may be its replacement. */
export async function cancelInvoice(operator: Context, id: string, reason: string): Promise<void> {
  const { number, paidAmount } = requireOpen(await lockInvoice(operator, id));
  if (paidAmount > 0) throw refuse('INVOICE_HAS_PAYMENTS', { number });

  const invoice = await updateInvoice(operator, id, { state: 'cancelled', reason });
  await withdrawBoleto(operator, invoice);
  await operator.db
    .update(invoiceExtras)
    .set({ invoiceId: null })
    .where(ofCustomer(operator, invoiceExtras, eq(invoiceExtras.invoiceId, id)));
  await stopAsking(operator, invoice);
  await tellCustomer(operator, invoice, invoiceNotices.cancelled);
  await audit(operator, { action: 'invoice.cancelled', subjectId: id, after: { reason } });
  await invoiceCancelled.emit(operator, { invoice });
}
