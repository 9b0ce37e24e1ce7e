import { desc, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { leastDaysToPay } from '../../../rules/billing/invoice.ts';
import { addDays, dayOf, formatPeriod } from '../../../rules/calendar.ts';
import { fill, inEach } from '../../../rules/language.ts';
import { openStates } from '../../boletos/schemas.ts';
import {
  type Boleto,
  type BoletoKind,
  cancelBoleto,
  collectionMethods,
  issueBoletos,
} from '../../boletos/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { readAccount } from '../../customer-accounts/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { type Invoice, lockInvoice, outstandingOf, requireOpen, updateInvoice } from './invoice.ts';
import { invoicePayments } from './tables.ts';

export const invoiceKind: BoletoKind = { id: 'invoice', name: words.kind };

export async function boletoOf(operator: Context, { boletoId }: Invoice): Promise<Boleto | null> {
  if (!boletoId) return null;
  return (
    (
      await operator.db
        .select()
        .from(boletos)
        .where(byId(operator, boletos, boletoId))
    )[0] ?? null
  );
}

export const isPayable = (boleto: Boleto | null): boleto is Boleto =>
  openStates.some((state) => state === boleto?.state);

export async function withdrawBoleto(operator: Context, invoice: Invoice): Promise<void> {
  const boleto = await boletoOf(operator, invoice);
  if (isPayable(boleto)) await cancelBoleto(operator, boleto.id);
}

/** A subject keeps its paid boleto, so one for a remainder has as its subject the payment that left it. */
async function subjectOf(operator: Context, { id }: Invoice): Promise<string> {
  const [latest] = await operator.db
    .select({ id: invoicePayments.id })
    .from(invoicePayments)
    .where(ofCustomer(operator, invoicePayments, eq(invoicePayments.invoiceId, id)))
    .orderBy(desc(invoicePayments.createdAt), desc(invoicePayments.id))
    .limit(1);
  return latest?.id ?? id;
}

/** Gives a locked, open invoice a boleto, or a Pix code alone, for what is owed. False where neither can be issued. */
export async function tryToCharge(operator: Context, invoice: Invoice): Promise<boolean> {
  if (isPayable(await boletoOf(operator, invoice))) return true;
  const { address } = await readAccount(operator, invoice.accountId);
  const method = (await collectionMethods(operator, invoiceKind)).find((one) => one === 'pix' || address);
  if (!method) return false;

  const { number, period, dueDate, payerName: name, payerTaxId: taxId } = invoice;
  const today = dayOf(operator.now);
  const charge = {
    ...{ method, subjectId: await subjectOf(operator, invoice), amount: outstandingOf(invoice) },
    description: fill(words.charge, { number, month: inEach((language) => formatPeriod(period, language)) }),
    dueDate: dueDate > today ? dueDate : addDays(today, leastDaysToPay),
    payer: { companyId: null, name, taxId, address },
  };
  const [boleto] = await atCustomer(operator, invoice.billedCustomerId, (there) =>
    issueBoletos(there, invoiceKind, [charge]),
  );
  await updateInvoice(operator, invoice.id, { boletoId: boleto?.id ?? null });
  return true;
}

export async function chargeInvoice(operator: Context, id: string): Promise<void> {
  if (!(await tryToCharge(operator, requireOpen(await lockInvoice(operator, id)))))
    throw refuse('INVOICE_NOT_COLLECTABLE');
}
