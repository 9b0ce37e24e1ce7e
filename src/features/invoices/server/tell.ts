import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { dayOf, formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { inEach } from '../../../rules/language.ts';
import { mainAdministrators } from '../../access/server/index.ts';
import { readAccount } from '../../customer-accounts/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import {
  isChannelSetUp,
  type Notice,
  notify,
  retractNotifications,
  writeToOutsider,
} from '../../notifications/server/index.ts';
import { invoiceNotices, refuse } from '../locales/server.ts';
import { type Invoice, requireOpen, updateInvoice } from './invoice.ts';

const linkOf = ({ id }: Invoice): string => `/rh/invoices/${id}`;

/** Tells the customer's main administrators and its finance contact, from the customer, so that the operator keeps no copy. */
export async function tellCustomer(operator: Context, invoice: Invoice, notice: Notice): Promise<void> {
  const { financeName, financeEmail, name } = await readAccount(operator, invoice.accountId);
  const month = inEach((language) => formatPeriod(invoice.period, language));
  const letter = {
    link: linkOf(invoice),
    values: { month, number: invoice.number, dueDate: formatDay(invoice.dueDate) },
  };
  await atCustomer(operator, invoice.billedCustomerId, async (there) => {
    const mains = (await mainAdministrators(there)).filter(({ role }) => role === 'RH');
    await notify(
      there,
      notice,
      mains.map(({ personId }) => ({ personId, ...letter })),
    );
    if (financeEmail && isChannelSetUp(there.services, 'email'))
      await writeToOutsider(there, notice, {
        ...letter,
        name: financeName ?? name,
        channel: 'email',
        address: financeEmail,
      });
  });
}

export const stopAsking = (operator: Context, invoice: Invoice): Promise<void> =>
  atCustomer(operator, invoice.billedCustomerId, (there) => retractNotifications(there, linkOf(invoice)));

/** Call it with the invoice locked. */
export async function remind(operator: Context, invoice: Invoice): Promise<void> {
  const { id, dueDate, remindedOn } = requireOpen(invoice);
  const today = dayOf(operator.now);
  if (remindedOn === today) throw refuse('INVOICE_REMINDED_TODAY');
  await tellCustomer(operator, invoice, dueDate < today ? invoiceNotices.overdue : invoiceNotices.dueSoon);
  await updateInvoice(operator, id, { remindedOn: today });
  await audit(operator, { action: 'invoice.reminded', subjectId: id });
}
