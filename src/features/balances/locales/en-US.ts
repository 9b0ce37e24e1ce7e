import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  balance: 'Balance',
  company: 'Company',
  amount: 'Amount',
  available: 'Available',
  title: 'Balances and transfers',
  description: "What each company has with the portal's operator. Crachá records the amounts; it holds no money.",
  balances: 'Balances',
  noCompanies: 'No company yet. Each company that HR adds has its general balance.',
  add: {
    open: 'New balance',
    name: 'Name',
    hint: 'Sets money apart for a purpose, such as "Benefits".',
    done: 'Balance added.',
  },
  statement: {
    title: 'Statement',
    export: 'Export',
    xlsx: 'Spreadsheet (XLSX)',
    csv: 'Text (CSV)',
    pdf: 'PDF',
  },
  transfer: {
    open: 'Transfer',
    list: 'Transfers',
    from: 'From',
    to: 'To',
    note: 'Note',
    code: 'Code from the app',
    codeHint: 'Each code works once. If you have just used one, wait for the next.',
    cardNote:
      'The portal does not know of purchases: take from a card only what the issuer confirms is left. Ask the issuer for the transfer too.',
    when: 'Date',
    author: 'Made by',
    done: '{{amount}} transferred.',
    empty: 'No transfers',
    emptyNext: "Move money between the organisation's balances and cards.",
  },
  funding: {
    title: 'Boletos and Pix',
    description:
      "Fund the balances by paying the portal's operator. The credit comes with the bank's return or, for Pix, the administrator's confirmation.",
    open: 'Fund a balance',
    submit: 'Issue',
    dueHint: 'If blank, in a week.',
    notSetUp:
      "The portal's administrator has not yet named the account that collects. Until then, no boleto or Pix code can be issued.",
    address: "The company's address, which the bank needs",
    empty: 'No boletos or Pix codes',
    emptyNext: 'The funding that you ask for shows here.',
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
  debts: {
    title: 'Amounts owed',
    description: "Fees and other amounts that your companies owe the portal's operator.",
    total: 'Total owed: {{amount}}',
    what: 'Description',
    day: 'Date',
    fromBalance: 'Pay from a balance',
    byBoleto: 'Pay by boleto or Pix',
    byBoletoHint:
      'The money enters the general balance and pays these amounts as soon as it is credited. Until then they stay on the list; whatever is paid by then stays in the balance.',
    pay: 'Pay {{amount}}',
    paid: "Paid. It shows on the balance's statement.",
    empty: 'Nothing owed',
    emptyNext: "What has been paid is on each balance's statement.",
  },
} satisfies Translation<typeof portuguese>;
