import { and, eq, ne, sql } from 'drizzle-orm';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { inReach } from '../../banking/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { commonHeaders, offerDataset } from '../../reports/server/index.ts';
import { methodNames, purposeNames } from '../locales/reports.ts';
import { stateNames } from '../locales/server.ts';
import { paymentPermissions } from '../schemas.ts';
import { inState, itsBatch } from './select.ts';
import { paymentBatches, payments } from './tables.ts';

const title = text('Pagamentos', 'Payments', 'Pagos');
const { denied, returned, reversed } = stateNames;

const day = sql`coalesce(${payments.paidOn}, ${paymentBatches.paymentDate})`;

/** One that was reprocessed or given up has left its failed state, and only its outcome remembers. */
const rejection = sql`case
  when ${inState('denied', 'returned', 'reversed')} then ${payments.state}
  when ${inState('paid', 'awaiting-confirmation')} then null
  when ${payments.outcome} in ('faulted', 'denied') then 'denied'
  when ${payments.outcome} in ('returned', 'reversed') then ${payments.outcome} end`;

export const paymentsDataset = offerDataset({
  id: 'payments',
  title,
  description: text(
    'Uma tentativa de pagamento. Reprocessar cria outra; o que ficou fora do lote não entra.',
    'One attempt to pay. Reprocessing makes another; what was left out of its batch is not here.',
    'Un intento de pago. Reprocesar crea otro; lo que quedó fuera del lote no aparece.',
  ),
  roles: ['FINANCEIRO'],
  permissions: [paymentPermissions.view],
  period: { unit: 'day', label: text('Data do pagamento', 'Payment date', 'Fecha de pago') },
  byCompany: true,
  columns: {
    day: { header: text('Data', 'Date', 'Fecha'), type: 'day' },
    company: { header: commonHeaders.company, type: 'text' },
    batch: { header: text('Lote', 'Batch', 'Lote'), type: 'integer', total: 'none' },
    purpose: { header: text('Finalidade', 'Purpose', 'Finalidad'), type: 'code', words: purposeNames },
    period: { header: commonHeaders.month, type: 'month' },
    payee: { header: text('Favorecido', 'Payee', 'Beneficiario'), type: 'text' },
    taxId: { header: text('CPF ou CNPJ', 'CPF or CNPJ', 'CPF o CNPJ'), type: 'identity' },
    description: { header: text('Descrição', 'Description', 'Descripción'), type: 'text' },
    method: { header: text('Forma', 'Method', 'Forma'), type: 'code', words: methodNames },
    reference: { header: text('Referência', 'Reference', 'Referencia'), type: 'text', width: 22 },
    state: { header: commonHeaders.state, type: 'code', words: stateNames },
    rejection: {
      header: text('Rejeição', 'Rejection', 'Rechazo'),
      type: 'code',
      words: { denied, returned, reversed },
    },
    reason: { header: text('Motivo', 'Reason', 'Motivo'), type: 'text', width: 40 },
    amount: { header: commonHeaders.amount, type: 'money' },
    paid: { header: text('Valor pago', 'Amount paid', 'Importe pagado'), type: 'money' },
  },
  select: (context, { onDays, companyId }) => ({
    values: {
      day,
      company: companies.name,
      batch: paymentBatches.number,
      purpose: paymentBatches.purpose,
      period: payments.period,
      payee: payments.name,
      taxId: payments.taxId,
      description: sql`${payments.title} ->> ${context.language}::text`,
      method: payments.method,
      reference: payments.reference,
      state: payments.state,
      rejection,
      reason: sql`(select string_agg(said.words ->> ${context.language}::text, '; ') from jsonb_array_elements(${payments.reasons}) said (words))`,
      amount: payments.amount,
      paid: sql`case when ${inState('paid')} then ${payments.amount} else 0 end`,
    },
    keys: { company: companies.id, payee: payments.taxId },
    from: sql`${payments} join ${paymentBatches} on ${itsBatch}
      join ${companies} on ${ofCustomer(context, companies, eq(companies.id, payments.companyId))}
      where ${and(
        inReach(context.actor, payments),
        ne(payments.state, 'skipped'),
        onDays(day),
        equalsIfGiven(payments.companyId, companyId),
      )}`,
  }),
  reports: [
    {
      id: 'payments-made',
      title: text('Pagamentos efetuados', 'Payments made', 'Pagos realizados'),
      description: text(
        'Cada pagamento que consta como pago.',
        'Each payment that stands as paid.',
        'Cada pago que consta como pagado.',
      ),
      columns: ['day', 'company', 'payee', 'taxId', 'purpose', 'method', 'batch', 'amount'],
      filters: [{ column: 'state', operator: 'is', values: ['paid'] }],
      totals: true,
    },
    {
      id: 'payments-by-state',
      title: text('Pagamentos por situação', 'Payments by state', 'Pagos por estado'),
      description: text(
        'Quantos pagamentos, e de que valor, há em cada situação, por empresa e finalidade.',
        'How many payments, and how much, are in each state, by company and purpose.',
        'Cuántos pagos, y por qué importe, hay en cada estado, por empresa y finalidad.',
      ),
      columns: ['company', 'purpose', 'state', 'count', 'amount', 'paid'],
      groupBy: ['company', 'purpose', 'state'],
      totals: true,
    },
    {
      id: 'payment-rejections',
      title: text('Pagamentos rejeitados', 'Rejected payments', 'Pagos rechazados'),
      description: text(
        'O que foi negado, devolvido ou estornado, com o motivo e o que se fez depois.',
        'What was denied, returned or reversed, with the reason and what was done next.',
        'Lo que fue denegado, devuelto o revertido, con el motivo y lo que se hizo después.',
      ),
      columns: ['day', 'company', 'payee', 'batch', 'rejection', 'reason', 'state', 'amount'],
      filters: [{ column: 'rejection', operator: 'filled' }],
      totals: true,
    },
  ],
});
