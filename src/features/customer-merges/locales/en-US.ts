import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  open: 'Merge',
  title: 'Merge {{name}} into another customer',
  description:
    "Everything of this customer's goes to the other, and this one ceases to exist. Nothing changes until you confirm.",
  target: 'Customer that stays',
  moves: 'What moves',
  companies: 'Companies',
  people: 'People',
  contracts: 'Employment contracts',
  deliveries: 'Payslips and other deliveries',
  files: 'Files',
  records: 'Records in all',
  stops: 'What stops the merge',
  settled: 'What the merge settles',
  more: 'and {{number}} more',
  again: 'Check again',
  final: 'It cannot be undone',
  pause: 'The whole portal waits while the data moves. Take a backup, and choose a quiet hour.',
  reason: 'Reason',
  reasonHint: "It goes in the audit trail, the customer's too.",
  confirmation: 'Name of the customer that goes',
  confirmationHint: 'Type "{{name}}".',
  submit: 'Merge customers',
  done: 'Customers merged.',
} satisfies Translation<typeof portuguese>;
