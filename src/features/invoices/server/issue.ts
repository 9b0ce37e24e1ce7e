import { eq, max, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dueDateOf } from '../../../rules/billing/invoice.ts';
import { dayOf, formatPeriod } from '../../../rules/calendar.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { centavos } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { readAccount, requireOpen } from '../../customer-accounts/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { lockServiceContract, type ServiceContract } from '../../service-contracts/server/index.ts';
import { invoiceNotices, refuse } from '../locales/server.ts';
import { tryToCharge } from './charge.ts';
import { unbilledDifferences } from './differences.ts';
import { type Invoice, invoiceIssued, readInvoice, selectInvoices } from './invoice.ts';
import { meterPlan, totalOf, unbilledExtras } from './meter.ts';
import { invoicedWorkers, invoiceExtras, invoices } from './tables.ts';
import { tellCustomer } from './tell.ts';

/** Oldest first. Only the last can be other than cancelled. */
export const invoicesOfMonth = (operator: Context, contractId: string, period: string): Promise<Invoice[]> =>
  selectInvoices(operator, eq(invoices.serviceContractId, contractId), eq(invoices.period, period));

export async function lastBilledMonth(operator: Context, contractId: string): Promise<string | null> {
  const [latest] = await operator.db
    .select({ period: max(invoices.period) })
    .from(invoices)
    .where(ofCustomer(operator, invoices, eq(invoices.serviceContractId, contractId), ne(invoices.state, 'cancelled')));
  return latest?.period ?? null;
}

/** The turn also keeps two invoices from taking the same extra. */
async function takeNumber(operator: Context): Promise<number> {
  await takeTurn(operator, 'invoice numbers');
  const [last] = await operator.db
    .select({ number: max(invoices.number) })
    .from(invoices)
    .where(ofCustomer(operator, invoices));
  return (last?.number ?? 0) + 1;
}

/** Counts, prices and stores a month of a locked contract. It charges and tells nobody. */
export async function recordInvoice(
  operator: Context,
  contract: ServiceContract,
  period: string,
  replacesId: string | null = null,
): Promise<Invoice> {
  const { db, customerId, now, language } = operator;
  const {
    managedCustomerId: billedCustomerId,
    name,
    billingName,
    taxId,
  } = requireOpen(await readAccount(operator, contract.accountId));
  const plan = await meterPlan(operator, billedCustomerId, contract, period);
  if (plan.lines.length === 0) throw refuse('CONTRACT_NOT_IN_MONTH', { month: formatPeriod(period, language) });

  const number = await takeNumber(operator);
  const lines = [...plan.lines, ...(await unbilledExtras(operator, billedCustomerId))];
  lines.push(...(await unbilledDifferences(operator, contract, lines)));
  const [total, issuedOn] = [totalOf(lines), dayOf(now)];
  const dueDate = dueDateOf(period, contract.dueDay, issuedOn);
  const [stored] = await db
    .insert(invoices)
    .values({
      ...{ customerId, number, accountId: contract.accountId, serviceContractId: contract.id, billedCustomerId },
      ...{ customerName: name, payerName: billingName, payerTaxId: taxId },
      foldedWords: fold(`${name} ${billingName} ${taxId} ${formatTaxId(taxId)}`),
      ...{ period, issuedOn, dueDate, activeWorkers: plan.workerIds.length, lines, total, replacesId, createdAt: now },
      ...{ paidAmount: centavos(0), waivedAmount: centavos(0) },
      ...(total > 0 ? { state: 'open' as const } : { state: 'paid' as const, paidOn: issuedOn }),
    })
    .returning();
  const invoice = found(stored);
  const invoiceId = invoice.id;

  const extraIds = lines.flatMap((line) => ('extraId' in line ? line.extraId : []));
  await db
    .update(invoiceExtras)
    .set({ invoiceId })
    .where(ofCustomer(operator, invoiceExtras, anyOf(invoiceExtras.id, extraIds)));
  const nextId = idsInSequence();
  const counted = plan.workerIds.map((workerId) => ({ id: nextId(), invoiceId, period, workerId }));
  await atCustomer(operator, billedCustomerId, (there) => insertMany(there, invoicedWorkers, counted));
  await audit(operator, { action: 'invoice.issued', subjectId: invoiceId, after: { period, amount: total, dueDate } });
  await invoiceIssued.emit(operator, { invoice });
  return invoice;
}

async function sendInvoice(operator: Context, invoice: Invoice): Promise<Invoice> {
  if (invoice.state === 'open') {
    await tryToCharge(operator, invoice);
    await tellCustomer(operator, invoice, invoiceNotices.issued);
  }
  return invoice;
}

/** Null where the month has had an invoice, a cancelled one included: only a person bills it again. */
export async function issueInvoice(operator: Context, contractId: string, period: string): Promise<Invoice | null> {
  const contract = await lockServiceContract(operator, contractId);
  if ((await invoicesOfMonth(operator, contractId, period)).length > 0) return null;
  return sendInvoice(operator, await recordInvoice(operator, contract, period));
}

export async function reissueInvoice(operator: Context, id: string): Promise<Invoice> {
  const { serviceContractId, period } = await readInvoice(operator, id);
  const contract = await lockServiceContract(operator, serviceContractId);
  const latest = (await invoicesOfMonth(operator, serviceContractId, period)).at(-1);
  if (latest?.id !== id || latest.state !== 'cancelled') throw refuse('INVOICE_NOT_REPLACEABLE');
  return sendInvoice(operator, await recordInvoice(operator, contract, period, id));
}
