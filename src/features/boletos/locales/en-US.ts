import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Boletos and Pix',
  searchHint: 'Company, CNPJ or reference',
  payer: 'Payer',
  beneficiary: 'Beneficiary',
  reference: 'Reference',
  ourNumber: 'Bank number',
  method: 'Method',
  amount: 'Amount',
  dueDate: 'Due date',
  state: 'State',
  methods: {
    boleto: 'Boleto',
    pix: 'Pix',
  },
  states: {
    open: 'Open',
    flagged: 'To look into',
    'awaiting-generation': 'Awaiting boleto generation',
    'awaiting-qr': 'Awaiting QR code generation',
    'awaiting-sending': 'Awaiting sending',
    'awaiting-confirmation': 'Awaiting confirmation',
    registered: 'Pending (registered)',
    paid: 'Paid',
    denied: 'Denied',
    'written-off': 'Written off',
    cancelled: 'Cancelled',
  },
  flags: {
    'paid-twice': 'Paid twice',
    'paid-after-cancellation': 'Paid after cancelling',
    'paid-short': 'Paid short',
  },
  flagged: {
    'paid-twice':
      "It was paid by barcode and by Pix. Only the first payment was credited; the portal's administrator returns the second through the bank.",
    'paid-after-cancellation': 'The money came after the cancellation, and was credited all the same.',
    'paid-short': 'Less came than was charged. What came was credited.',
  },
  notGenerated: "The codes show here once the portal's administrator has the collecting account ready.",
  notRegistered: 'The bank has not yet confirmed the registration. Until then, the barcode may be refused.',
  denied: 'The bank refused the registration. Ask for another boleto with the details corrected.',
  nextDueDate: 'The due date moves to {{day}} when the change is sent to the bank.',
  typedLine: 'Typed line',
  pixCode: 'Pix code to copy',
  pixQr: 'Pix QR code',
  pixNote:
    'This Pix code tells the portal nothing when it is paid: the credit comes after the statement is checked. Pay only once.',
  receipt: {
    line: '{{amount}} by {{method}} on {{day}}',
    credited: 'Received and credited',
    notCredited: 'Received, not credited',
    byBank: "Reported by the bank's return file",
    byPerson: 'Confirmed by {{name}}',
  },
  download: 'Download PDF',
  postpone: {
    open: 'Change due date',
    done: 'New due date recorded.',
  },
  cancel: {
    open: 'Cancel charge',
    title: 'Cancel this charge of {{amount}}?',
    message:
      'It cannot be undone. A registered boleto is written off by the next remittance; a Pix code cannot be switched off. Whatever is paid all the same is credited.',
    done: 'Charge cancelled.',
  },
  confirm: {
    open: 'Confirm receipt',
    warning:
      "Confirm only what you see on the bank's statement, where the Pix carries the reference {{reference}}. The payer is credited at once, and that cannot be undone.",
    again: 'This charge is already paid. The second receipt is recorded to be returned, and is not credited.',
    amount: 'Amount received',
    paidOn: 'Date on the statement',
    reason: 'Reason',
    reasonHint: "For example, the line's identifier on the statement.",
    done: 'Receipt recorded.',
  },
  review: {
    open: 'Mark as dealt with',
    note: 'What was done',
    done: 'Marked as dealt with.',
  },
  collection: {
    description:
      "What organisations pay to the portal's operator. Crachá holds no money and has no link to the bank: everything goes by files and the statement.",
    accounts: 'Collecting account',
    accountsHint:
      "Your organisation's account that receives. Charges already generated stay with the account that they came from.",
    noAccounts:
      'Your organisation has no active account with a collection wallet or a Pix key. Its finance staff add one among their paying accounts.',
    none: 'None: nothing can be charged',
    changeTitle: 'Collect in this account?',
    changeMessage: 'The next boletos and Pix codes will be paid into {{name}}.',
    change: 'Use this account',
    toSend: 'Instructions to send',
    remit: 'Make remittance',
    remitted: 'Remittance made. Download the file at the foot of the page and send it to the bank.',
    remittances: 'Latest remittances',
    remittancesHint:
      "Send each file to Itaú only once. Your organisation's finance staff read the return in the bank integration. No file has yet been through a bank's own validation.",
    file: 'File',
    orders: 'Instructions',
    madeAt: 'Made on',
    downloadFile: 'Download {{name}}',
    empty: 'No charges yet',
    emptyNext: 'The boletos and Pix codes that organisations ask for show here.',
  },
  address: {
    street: 'Street',
    streetNumber: 'Number',
    complement: 'Complement',
    district: 'District',
    city: 'City',
    state: 'State',
    zip: 'CEP',
  },
} satisfies Translation<typeof portuguese>;
