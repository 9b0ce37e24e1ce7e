import { eq, ne, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { text } from '../../../rules/language.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { stateNames } from '../locales/server.ts';
import { invoicePermissions } from '../schemas.ts';
import { isOverdue } from './invoice.ts';
import { invoicePayments, invoices } from './tables.ts';

const common = {
  roles: ['ADMIN'],
  permissions: [invoicePermissions.view],
  offered: async (context: ActorContext): Promise<boolean> =>
    (await context.db.$count(customerAccounts, ofCustomer(context, customerAccounts))) > 0,
} as const;

const invoiceColumns = {
  period: { header: commonHeaders.month, type: 'month' },
  customer: { header: text('Organização', 'Customer', 'Organización'), type: 'text' },
  invoice: { header: text('Fatura', 'Invoice', 'Factura'), type: 'integer', total: 'none' },
} as const;
const invoiceValues = { period: invoices.period, customer: invoices.customerName, invoice: invoices.number };
const keys = { customer: invoices.accountId };

const owedIf = (condition: SQL | undefined): SQL =>
  sql`case when ${condition} then ${invoices.total} - ${invoices.paidAmount} else 0 end`;
const { cancelled: _cancelled, ...standingNames } = stateNames;

const billed = offerDataset({
  id: 'invoices',
  title: text('Faturas', 'Invoices', 'Facturas'),
  description: text('Uma fatura não cancelada.', 'An invoice that was not cancelled.', 'Una factura no cancelada.'),
  ...common,
  period: { unit: 'month', label: commonHeaders.month },
  columns: {
    ...invoiceColumns,
    taxId: { header: text('CPF ou CNPJ', 'CPF or CNPJ', 'CPF o CNPJ'), type: 'identity' },
    state: { header: commonHeaders.state, type: 'code', words: standingNames },
    issuedOn: { header: text('Emissão', 'Issued', 'Emisión'), type: 'day' },
    dueDate: { header: text('Vencimento', 'Due date', 'Vencimiento'), type: 'day' },
    activeWorkers: { header: text('Trabalhadores ativos', 'Active workers', 'Trabajadores activos'), type: 'integer' },
    customReports: { header: text('Relatórios cobrados', 'Reports charged', 'Informes cobrados'), type: 'integer' },
    billed: { header: text('Faturado', 'Billed', 'Facturado'), type: 'money' },
    paid: { header: text('Pago', 'Paid', 'Pagado'), type: 'money' },
    waived: { header: text('Dispensado', 'Waived', 'Condonado'), type: 'money' },
    open: { header: text('Em aberto', 'Open', 'Pendiente'), type: 'money' },
    overdue: { header: text('Vencido', 'Overdue', 'Vencido'), type: 'money' },
  },
  select: (context, { inMonths }) => ({
    values: {
      ...invoiceValues,
      taxId: invoices.payerTaxId,
      state: invoices.state,
      issuedOn: invoices.issuedOn,
      dueDate: invoices.dueDate,
      activeWorkers: invoices.activeWorkers,
      customReports: sql`(select count(*) from jsonb_array_elements(${invoices.lines}) line where line ->> 'kind' = 'custom-report')`,
      billed: invoices.total,
      paid: invoices.paidAmount,
      waived: invoices.waivedAmount,
      open: owedIf(eq(invoices.state, 'open')),
      overdue: owedIf(isOverdue(context)),
    },
    keys,
    from: sql`${invoices} where ${ofCustomer(context, invoices, ne(invoices.state, 'cancelled'), inMonths(invoices.period))}`,
  }),
  reports: [
    {
      id: 'use-by-customer',
      title: text('Uso por organização', 'Use by customer', 'Uso por organización'),
      description: text(
        'Os trabalhadores ativos e os relatórios cobrados em cada fatura.',
        'The active workers and the reports charged on each invoice.',
        'Los trabajadores activos y los informes cobrados en cada factura.',
      ),
      columns: ['period', 'customer', 'activeWorkers', 'customReports', 'billed'],
      totals: true,
      period: 'last-month',
    },
    {
      id: 'revenue-by-month',
      title: text('Receita por competência', 'Revenue by month', 'Ingresos por período'),
      description: text(
        'O que foi faturado em cada competência, e quanto disso está pago, em aberto e vencido.',
        'What was billed for each month, and how much of it is paid, open and overdue.',
        'Lo facturado en cada período, y cuánto está pagado, pendiente y vencido.',
      ),
      columns: ['period', 'count', 'billed', 'paid', 'waived', 'open', 'overdue'],
      groupBy: ['period'],
      totals: true,
      period: 'last-12-months',
    },
  ],
});

const receipts = text('Recebimentos de faturas', 'Invoice payments', 'Cobros de facturas');
const paidOn = text('Pago em', 'Paid on', 'Pagado el');
const methodNames = {
  boleto: text('Boleto', 'Boleto', 'Boleto'),
  pix: text('Pix', 'Pix', 'Pix'),
  other: text('Outra', 'Other', 'Otra'),
};

const received = offerDataset({
  id: 'invoice-payments',
  title: receipts,
  description: text('Um pagamento de uma fatura.', 'One payment of an invoice.', 'Un pago de una factura.'),
  ...common,
  period: { unit: 'day', label: paidOn },
  columns: {
    paidOn: { header: paidOn, type: 'day' },
    ...invoiceColumns,
    method: { header: text('Forma', 'Method', 'Forma'), type: 'code', words: methodNames },
    amount: { header: commonHeaders.amount, type: 'money' },
  },
  select: (context, { onDays }) => ({
    values: {
      ...invoiceValues,
      paidOn: invoicePayments.paidOn,
      method: invoicePayments.method,
      amount: invoicePayments.amount,
    },
    keys,
    from: sql`${invoicePayments} join ${invoices} on ${ofCustomer(context, invoices, eq(invoices.id, invoicePayments.invoiceId))}
      where ${ofCustomer(context, invoicePayments, onDays(invoicePayments.paidOn))}`,
  }),
  reports: [
    {
      id: 'invoice-payments',
      title: receipts,
      description: text(
        'O dinheiro que entrou no período, de qualquer competência.',
        'The money that came in during the period, for whichever month.',
        'El dinero que entró en el período, de cualquier mes facturado.',
      ),
      columns: ['paidOn', 'customer', 'invoice', 'period', 'method', 'amount'],
      totals: true,
    },
  ],
});

export const invoiceDatasets: Offer[] = [billed, received];
