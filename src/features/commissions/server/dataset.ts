import { eq, sql } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { invoices } from '../../invoices/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { ownReseller, ownResellerIds } from '../../resellers/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import { commissionPermissions } from '../schemas.ts';
import { commissions } from './tables.ts';

const title = text('Comissões', 'Commissions', 'Comisiones');
const earnedOn = text('Recebido da organização em', 'Received from the customer on', 'Cobrado a la organización el');
const { amount, paidOn } = commissions;

export const commissionsDataset = offerDataset({
  id: 'commissions',
  title,
  description: text(
    'A comissão sobre um pagamento de fatura.',
    'The commission on one payment of an invoice.',
    'La comisión sobre un pago de factura.',
  ),
  roles: ['ADMIN', 'REVENDEDOR'],
  permissions: [commissionPermissions.view],
  period: { unit: 'day', label: earnedOn },
  offered: async (context) => (await context.db.$count(resellers, ofCustomer(context, resellers))) > 0,
  async reach(context) {
    const own = await ownReseller(context);
    return own ? [own.id] : [];
  },
  columns: {
    earnedOn: { header: text('Data', 'Date', 'Fecha'), type: 'day' },
    reseller: { header: text('Revenda', 'Reseller', 'Revendedor'), type: 'text' },
    customer: { header: text('Organização', 'Customer', 'Organización'), type: 'text' },
    invoice: { header: text('Fatura', 'Invoice', 'Factura'), type: 'integer', total: 'none' },
    period: { header: commonHeaders.month, type: 'month' },
    base: { header: text('Receita', 'Revenue', 'Ingresos'), type: 'money' },
    rate: { header: text('Percentual', 'Rate', 'Porcentaje'), type: 'percent', total: { ratio: ['amount', 'base'] } },
    amount: { header: text('Comissão', 'Commission', 'Comisión'), type: 'money' },
    paid: { header: text('Paga', 'Paid', 'Pagada'), type: 'money' },
    owed: { header: text('A pagar', 'Owed', 'Por pagar'), type: 'money' },
    paidOn: { header: text('Paga em', 'Paid on', 'Pagada el'), type: 'day' },
  },
  select(context, { onDays }) {
    const own =
      context.actor.role === 'ADMIN' ? undefined : sql`${commissions.resellerId} in (${ownResellerIds(context)})`;
    return {
      values: {
        earnedOn: commissions.earnedOn,
        reseller: resellers.name,
        customer: invoices.customerName,
        invoice: invoices.number,
        period: invoices.period,
        base: commissions.base,
        rate: sql`${commissions.basisPoints} / 100.0`,
        amount,
        paid: sql`case when ${paidOn} is null then 0 else ${amount} end`,
        owed: sql`case when ${paidOn} is null then ${amount} else 0 end`,
        paidOn,
      },
      keys: { reseller: resellers.id, customer: invoices.accountId },
      from: sql`${commissions} join ${invoices} on ${ofCustomer(context, invoices, eq(invoices.id, commissions.invoiceId))}
        join ${resellers} on ${ofCustomer(context, resellers, eq(resellers.id, commissions.resellerId))}
        where ${ofCustomer(context, commissions, own, onDays(commissions.earnedOn))}`,
    };
  },
  reports: [
    {
      id: 'commissions',
      title,
      description: text(
        'Cada comissão, com sua base, seu percentual e quando foi paga.',
        'Each commission, with its base, its rate and when it was paid.',
        'Cada comisión, con su base, su porcentaje y cuándo se pagó.',
      ),
      columns: ['earnedOn', 'reseller', 'customer', 'invoice', 'base', 'rate', 'amount', 'paidOn'],
      totals: true,
      period: 'last-3-months',
    },
    {
      id: 'reseller-revenue',
      title: text(
        'Receita e comissões por organização',
        'Revenue and commissions by customer',
        'Ingresos y comisiones por organización',
      ),
      description: text(
        'Quanto cada organização de uma revenda pagou, e a comissão paga e a pagar.',
        "How much each of a reseller's customers paid, and the commission paid and owed.",
        'Cuánto pagó cada organización de un revendedor, y la comisión pagada y por pagar.',
      ),
      columns: ['reseller', 'customer', 'base', 'amount', 'paid', 'owed'],
      groupBy: ['reseller', 'customer'],
      totals: true,
      period: 'last-12-months',
    },
  ],
});
