import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Charges to employers',
  description:
    'Each month’s deduction file, checked against the published payslips, and what each company has to pass on.',
  hr: {
    title: 'Association deductions',
    description: 'What to deduct from pay for the association. It is checked by itself when you publish the payslips.',
    emptyNext: 'Each month’s file appears here on the cut-off day, if the company has members.',
    how: 'Import the file into the payroll system, for this month only. Deduct only what the pay allows: the association collects the rest, which does not move to the next month.',
  },
  empty: 'No deduction file',
  emptyNext: 'Each file is made on the company’s cut-off day. You can also make one now.',
  company: 'Company',
  period: 'Month',
  state: 'State',
  asked: 'To deduct',
  deducted: 'Deducted',
  owed: 'To pass on',
  owedBack: 'To return to the company',
  amount: 'Amount',
  day: 'Date',
  states: {
    awaiting: 'Awaiting payslips',
    partial: 'Some payslips missing',
    reconciled: 'Reconciled',
    different: 'With differences',
    unsettled: 'Not yet passed on',
  },
  lines: {
    title: 'Deductions',
    worker: 'Worker',
    item: 'Item',
    searchHint: 'Name',
    registration: 'Registration {{registration}}',
    empty: 'Nothing to deduct this month',
    emptyNext: 'Take last month’s deductions out of the payroll.',
    limit: 'Termination: up to {{percent}} of its pay',
    byHand: 'Entered by {{name}}',
    kinds: {
      dues: 'Dues',
      loan: 'Deduction',
    },
    states: {
      waiting: 'Awaiting payslip',
      deducted: 'As asked',
      short: 'Short',
      missed: 'Not deducted',
      over: 'Too much',
    },
  },
  kept: '{{amount}} too much was deducted, and is not passed on: the company returns it to the workers.',
  download: {
    open: 'Download the file',
    csv: 'Text (CSV), to import',
    xlsx: 'Spreadsheet (XLSX)',
    pdf: 'PDF',
  },
  make: {
    open: 'Make a file',
    hint: 'It carries that month’s dues and instalments, and no other’s.',
    done: 'File made. The company’s HR can download it now.',
  },
  remake: {
    open: 'Update the file',
    message:
      'The file will reflect today’s members and instalments. If anything changes, HR is told to import it again.',
    done: 'File updated.',
  },
  result: {
    open: 'Enter',
    title: 'Enter the deduction of {{name}}',
    hint: 'For when the payslip is not in the portal, or is only a PDF without items. A payslip with items always prevails.',
    reason: 'Where it comes from',
    done: 'Deduction recorded.',
  },
  transfers: {
    title: 'Transfers',
    how: 'How',
    fromBalance: 'From the company’s balance in the portal',
    receive: 'Record the transfer',
    giveBack: 'Record the return',
    hint: 'Record only what you see on the statement: {{amount}}. This cannot be undone.',
    reason: 'Proof',
    done: 'Recorded.',
  },
} satisfies Translation<typeof portuguese>;
