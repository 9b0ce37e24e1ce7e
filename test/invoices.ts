import { aPayingAccount } from './banking.ts';
import { aForm } from './client.ts';

/** Has the operator collect invoices in a new account. */
export async function anInvoiceAccount(portal, fields) {
  const { hr, company, admin } = await portal.theOperator();
  const account = await aPayingAccount(hr, company, fields);
  await admin.ok('PUT', '/collection/accounts/invoice', { payingAccountId: account.id });
  return account;
}

/** Bills one customer's month, and gives the invoice as the administrator sees it. */
export async function anInvoice(admin, account, period) {
  await admin.ok('POST', '/invoice-runs', { period, accountId: account.id });
  const { items } = await admin.read(`/invoices?accountId=${account.id}&period=${period}`);
  return admin.read(`/invoices/${items[0].id}`);
}

export const taxNoteXml =
  '<?xml version="1.0"?>\n<Nfse><Numero>1</Numero><Discriminacao>Licença</Discriminacao></Nfse>';

export const attachTaxNote = (admin, { id }, content = taxNoteXml, name = 'nota.xml') =>
  admin.post(`/invoices/${id}/tax-notes`, aForm(content, name));
