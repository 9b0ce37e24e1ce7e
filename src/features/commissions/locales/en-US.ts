import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Commissions',
  description: 'Each payment of an invoice earns a commission, at the rate in force when it is recorded.',
  customer: 'Customer',
  period: 'Month',
  invoice: 'invoice {{number}}',
  earnedOn: 'Customer paid on',
  base: 'Base',
  rate: 'Rate',
  amount: 'Commission',
  state: 'State',
  states: { owed: 'Owed', paid: 'Paid' },
  totals: { owed: 'Commissions owed', paid: 'Commissions paid', base: 'Revenue under commission' },
  empty: { title: 'No commissions yet', next: "They appear when one of the reseller's customers pays an invoice." },
  pay: {
    open: 'Mark as paid',
    description: 'Records a payment made outside the portal. It cannot be undone.',
    total: 'Total chosen: {{amount}}',
    paidOn: 'Day of payment',
    note: 'How it was paid',
    noteHint: 'The reseller sees this text.',
    done: 'Commissions marked as paid.',
  },
} satisfies Translation<typeof portuguese>;
