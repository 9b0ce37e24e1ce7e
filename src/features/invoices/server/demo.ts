import { Readable } from 'node:stream';
import { isNotNull } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths } from '../../../rules/calendar.ts';
import { demoPaper } from '../../attachments/server/index.ts';
import { payingAccounts } from '../../banking/server/tables.ts';
import { nameCollectingAccount } from '../../boletos/server/index.ts';
import { atCustomer, type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { demoAdministrator } from '../../plans/server/index.ts';
import type { ServiceContract } from '../../service-contracts/server/index.ts';
import { cancelInvoice } from './cancel.ts';
import { invoiceKind } from './charge.ts';
import { chargeExtra } from './extras.ts';
import type { Invoice } from './invoice.ts';
import { issueInvoice, recordInvoice } from './issue.ts';
import { ownBilling } from './own-account.ts';
import { recordPayment } from './settle.ts';
import { attachTaxNote } from './tax-notes.ts';

const on = (context: ActorContext, day: string): ActorContext => ({
  ...context,
  now: new Date(`${day}T09:00:00-03:00`),
});

const billedOnTime = (
  context: ActorContext,
  contract: ServiceContract,
  period: string,
  replacesId?: string,
): Promise<Invoice> => recordInvoice(on(context, `${addMonths(period, 1)}-01`), contract, period, replacesId);

function pay(context: ActorContext, { id, total, dueDate }: Invoice): Promise<void> {
  const reason = 'Transferência conferida no extrato';
  return recordPayment(on(context, dueDate), id, { idempotencyKey: newId(), amount: total, paidOn: dueDate, reason });
}

/** The operator's last month is left for the administrator to bill. The bakery's is open, with a boleto to remit. */
export async function fillInvoices(stage: DemoStage): Promise<void> {
  const admin = await demoAdministrator(stage);
  const contract = found((await stage.hr.transaction(ownBilling))?.contract);
  const monthsAgo = (months: number): string => addMonths(stage.today.slice(0, 7), -months);
  if (stage.cast === demoCustomers[0])
    return admin.transaction(async (context) => pay(context, await billedOnTime(context, contract, monthsAgo(2))));

  const paper = await demoPaper('Nota fiscal de serviços', 'Licença de uso do portal. Sem valor fiscal.');
  const note = { ...(await admin.services.blobs.put(Readable.from([paper]))), name: 'nota-fiscal.pdf' };
  await admin.transaction(async (context) => {
    for (const months of [4, 3]) await pay(context, await billedOnTime(context, contract, monthsAgo(months)));
    const mistaken = await billedOnTime(context, contract, monthsAgo(2));
    await cancelInvoice(on(context, mistaken.issuedOn), mistaken.id, 'Reemitida a pedido do cliente');
    const replacement = await billedOnTime(context, contract, monthsAgo(2), mistaken.id);
    await pay(context, replacement);
    await attachTaxNote(context, replacement.id, 'pdf', note);

    const [account] = await context.db
      .select({ id: payingAccounts.id })
      .from(payingAccounts)
      .where(ofCustomer(context, payingAccounts, isNotNull(payingAccounts.wallet)))
      .orderBy(payingAccounts.id);
    await nameCollectingAccount(context, invoiceKind.id, found(account).id);
    const report = { key: 'demo', kind: 'custom-report', description: 'Admissões por mês' } as const;
    await atCustomer(on(context, `${monthsAgo(1)}-20`), stage.customerId, (there) => chargeExtra(there, report));
    await issueInvoice(context, contract.id, monthsAgo(1));
  });
}
