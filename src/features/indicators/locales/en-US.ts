import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Indicators',
  description: 'How each figure has moved, month by month. Open an indicator for its table and its records.',
  range: 'Range',
  months: '{{months}} months',
  until: 'Up to the month',
  month: 'Month',
  between: 'From {{first}} to {{last}}',
  atEndOf: 'At the end of {{month}}',
  formula: 'How it is calculated',
  table: 'Month by month',
  tableHint: 'Choose a month to see what is behind it.',
  rowsOf: 'Details of {{month}}',
  open: 'Table and details',
  openNamed: 'Table and details: {{name}}',
  chart: 'Chart of {{name}}. {{values}}',
  noData: 'Nothing to show in this range.',
  tooFew: 'No group is large enough to be shown.',
  smallGroups:
    'Groups of fewer than 5 people are hidden in each company, along with those from which they could be worked out. Nobody is listed by name.',
  noRows: 'Nothing in this month',
  none: {
    title: 'No indicator for your profile',
    next: 'Each indicator needs access to the records that it sums up. Talk to the main administrator.',
  },
  column: {
    worker: 'Worker',
    company: 'Company',
    customer: 'Customer',
    state: 'State',
    movement: 'Movement',
    group: 'Group',
    day: 'Date',
    since: 'Since',
  },
  indicator: {
    headcount: {
      name: 'Headcount',
      formula: 'Contracts in force on the last day of the month, including those of people on vacation or leave.',
    },
    turnover: {
      name: 'Turnover',
      formula:
        '(Hires + leavers) ÷ 2 ÷ average headcount, which is the mean of the end of the month before and the end of the month. Transfers between companies do not count.',
    },
    'payroll-cost': {
      name: 'Payroll cost',
      formula:
        'The sum of earnings on published payslips, by pay month. It leaves out advances, which the payroll states again, and the employer’s charges.',
    },
    overtime: {
      name: 'Overtime',
      formula:
        'The sum of overtime calculated by the time clock, at every rate. Hours that go to the bank of hours are counted apart.',
    },
    absenteeism: {
      name: 'Absenteeism',
      formula:
        '(Absences and lateness + excused hours) ÷ expected hours, on days already settled. Vacations, leaves and hours taken from the bank do not count.',
    },
    'confirmation-rate': {
      name: 'Payslip confirmation',
      formula:
        'Payslips confirmed so far ÷ payslips published for the pay month. Those imported as history do not count.',
    },
    'time-to-answer': {
      name: 'Time to answer',
      formula:
        'The mean calendar time from filing a request to someone else’s first decision, by month of filing. Those still waiting are counted apart.',
    },
    diversity: {
      name: 'Diversity',
      formula:
        'People of the group ÷ people with a contract on the last day of the month, in the companies where the group can be shown. Race or colour counts only when self-declared. Those who gave no answer are left out, unless they are in a hidden group.',
    },
    'pay-gap': {
      name: 'Pay gap',
      formula:
        '1 − (the group’s mean contractual salary ÷ that of the group compared), in companies with 5 or more people in each. Above zero, the group earns less. It takes no account of position, and does not replace the official pay transparency report.',
    },
    customers: {
      name: 'Active customers',
      formula:
        'Customers activated by the last day of the month. One that is suspended today stops counting from its suspension.',
    },
    'sign-ups': {
      name: 'New customers',
      formula:
        'Customers that joined in the month, on trial or already active. Conversion is the share of them activated so far.',
    },
    billing: {
      name: 'Billing',
      formula: 'The sum of invoices not cancelled, by the month that they are for.',
    },
    'reseller-receipts': {
      name: 'Reseller receipts',
      formula: 'The sum of invoice payments that earned a commission, by month of payment.',
    },
    commissions: {
      name: 'Commissions',
      formula: 'The sum of each invoice payment × the reseller’s rate at that moment, by month of payment.',
    },
  },
  measure: {
    headcount: 'Contracts in force',
    averageHeadcount: 'Average headcount',
    hires: 'Hires',
    leavers: 'Leavers',
    turnover: 'Turnover',
    earnings: 'Earnings',
    payslips: 'Payslips',
    withoutTotals: 'Without a readable total',
    overtime: 'Overtime',
    bankCredit: 'To the bank of hours',
    expected: 'Expected hours',
    missing: 'Absences and lateness',
    excused: 'Excused hours',
    absenteeism: 'Absenteeism',
    confirmationRate: 'Confirmation rate',
    asked: 'Published',
    agreed: 'Confirmed',
    disputed: 'Disputed',
    timeToAnswer: 'Time to answer',
    answered: 'Answered',
    unanswered: 'Unanswered',
    womenShare: 'Women',
    blackShare: 'Black and brown people',
    disabilityShare: 'People with a disability',
    sexBase: 'Base: sex',
    raceBase: 'Base: race or colour',
    disabilityBase: 'Base: disability',
    people: 'People',
    sexGap: 'Women against men',
    raceGap: 'Black and brown against white',
    customers: 'Active customers',
    signUps: 'New customers',
    activated: 'Activated so far',
    conversion: 'Conversion',
    receipts: 'Received',
    commissions: 'Commissions',
    commissionsOwed: 'Still owed',
    billed: 'Billed',
    paid: 'Paid',
    invoices: 'Invoices',
  },
  tag: {
    hire: 'Hire',
    leaver: 'Leaver',
    unread: 'Unread',
    read: 'Read',
    agreed: 'Confirmed',
    disputed: 'Disputed',
    answered: 'Answered',
    unanswered: 'Unanswered',
    activated: 'Activated',
    notActivated: 'Not activated',
    female: 'Sex: female',
    male: 'Sex: male',
    sexUnknown: 'Sex: not given',
    sexHidden: 'Sex: hidden groups',
    white: 'Race or colour: white',
    blackOrBrown: 'Race or colour: black or brown',
    yellow: 'Race or colour: yellow',
    indigenous: 'Race or colour: indigenous',
    raceUnknown: 'Race or colour: not declared',
    raceHidden: 'Race or colour: hidden groups',
    withDisability: 'With a disability',
    withoutDisability: 'No disability on record',
    disabilityHidden: 'Disability: hidden groups',
  },
} satisfies Translation<typeof portuguese>;
