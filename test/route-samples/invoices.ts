import { anAccount, aPlan } from '../billing.ts';
import { anInvoice, anInvoiceAccount, attachTaxNote } from '../invoices.ts';
import { aServiceContract } from '../service-contracts.ts';

export async function furnish({ customerId }, portal) {
  const { admin } = await portal.theOperator();
  const plan = await aPlan(admin);
  const account = await anAccount(admin, customerId);
  await aServiceContract(admin, { accountId: account.id, planId: plan.id, startsOn: '2025-01-01' });
  await anInvoiceAccount(portal);
  const invoice = await anInvoice(admin, account, '2025-01');
  await attachTaxNote(admin, invoice);
  return {
    ids: { '/me/invoices/': invoice.id },
    params: { 'GET /me/invoices/:id/tax-notes/:format': { format: 'xml' } },
  };
}
