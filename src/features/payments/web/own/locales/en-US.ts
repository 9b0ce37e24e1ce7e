import type { Translation } from '../../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Payments',
  one: 'Payment',
  description: 'What your employer paid you, with the receipts.',
  empty: 'No payments yet',
  emptyNext: 'When your employer records a payment to you in the portal, it appears here.',
  download: 'Download the receipt',
  destination: 'Sent to',
  reference: 'Reference',
  authentication: 'Bank authentication',
  attachments: 'Receipts attached by your employer',
  document: {
    payslip: 'See the payslip',
    benefit: 'See the benefit receipt',
  },
  standing: {
    coming: 'On its way',
    paid: 'Paid',
    failed: 'Did not arrive',
    resending: 'To be sent again',
    reversed: 'Reversed',
  },
  meaning: {
    coming: 'Expected on {{day}}. You will be notified when the payment is confirmed.',
    paid: 'Paid on {{day}}. If it is not on your statement, talk to HR.',
    elsewhere: 'Your employer says that it paid on {{day}}, outside the portal. If you did not receive it, talk to HR.',
    failed:
      'The bank could not credit this amount, and your employer knows. Check the account below, and tell HR if it is wrong.',
    resending: 'The bank could not credit this amount, and your employer is preparing a new payment.',
    reversed: 'This payment was undone. If in doubt, talk to HR.',
  },
} satisfies Translation<typeof portuguese>;
