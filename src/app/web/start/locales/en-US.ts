import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  greeting: 'Hello, {{name}}',
  seeAll: 'See all',
  worker: {
    punch: 'Punch in or out',
    punchedToday: 'Today: {{times}}',
    notPunched: 'No punches today',
    waiting: 'Waiting for you',
    announcements: 'Notices',
    answered: 'HR has answered',
    benefits: 'Benefits to confirm',
    toConfirm: 'Waiting for you to confirm',
    notices: 'New notifications',
    allPayslips: 'See earlier payslips',
    empty: 'Nothing here yet',
    emptyNext: 'When HR publishes something for you, it appears here and you are told.',
  },
  hr: {
    publish: 'New payslips',
    waiting: 'Waiting for you today',
    nothingWaits: 'Nothing is waiting today',
    upToDate: 'Up to date',
    progress: 'Payslip confirmations',
  },
  seeList: 'See the list',
  places: 'Your screens',
  notifications: 'Latest notifications',
  unread_one: '{{count, number}} unread notification',
  unread_other: '{{count, number}} unread notifications',
  manager: {
    noPay: 'Your profile does not show pay',
    noPayNext:
      'The team’s payslips are confidential, and appear here only with HR’s permission. If you need them, ask HR.',
  },
  admin: {
    business: 'Customers and billing',
    portal: 'Use of the portal',
    customers: 'Organizations',
    customersHint: 'Yours included',
    logins: 'Users',
    duplicates: 'Duplicate logins',
    duplicatesHint: 'Same CPF on another login',
    rating: 'Average rating',
    outOfFive: '{{average}} of 5',
    ratings_zero: 'No ratings',
    ratings_one: '{{count, number}} rating',
    ratings_other: '{{count, number}} ratings',
  },
  finance: { balances: 'Balances' },
  noWork: {
    title: 'Your access is active',
    meanwhile: 'Here you receive notifications and look after your account.',
    account: 'Open my account',
  },
  steps: {
    title: 'First steps',
    progress: 'From the first record to a payslip on a worker’s phone: {{done}} of {{total}}.',
    done: 'Done',
    company: {
      title: 'Add the company',
      description: 'Its CNPJ and legal name are enough.',
      action: 'Add a company',
    },
    workers: {
      title: 'Bring in the workers',
      description: 'Import the spreadsheet that you already have, or add them one by one.',
      action: 'Add workers',
    },
    payroll: {
      title: 'Publish the month’s payroll',
      description: 'Send your payroll system’s PDF or spreadsheet and check who gets what.',
      action: 'Send the payroll',
    },
    invitations: {
      title: 'Give them access',
      description: 'Invite them by e-mail, or print their first-access codes.',
      action: 'Invite workers',
    },
  },
} satisfies Translation<typeof portuguese>;
