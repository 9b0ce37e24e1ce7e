import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Templates',
  list: {
    description: "Documents that fill themselves in with each worker's data. Issue them in Kits, singly or together.",
    create: 'New template',
    search: 'Search by name',
    empty: 'No templates yet',
    emptyNext: 'Write a text, upload a PDF, or start from a ready-made template.',
  },
  field: {
    name: 'Name',
    template: 'Template',
    kind: 'Format',
    type: 'Document type',
    mode: 'The worker must',
    company: 'Company',
    version: 'Version',
    state: 'State',
    body: 'Text of the document',
  },
  everyCompany: 'Every company',
  kind: {
    written: 'Text in the editor',
    pdf: 'Existing PDF',
  },
  mode: {
    read: 'Read',
    acknowledge: 'Acknowledge',
    sign: 'Sign',
    filed: 'Nothing: only file it',
  },
  state: {
    active: 'In use',
    archived: 'Archived',
  },
  review: {
    badge: 'Legal review pending',
    label: 'Awaits legal review',
    hint: "Untick it once the company's lawyer approves the text.",
    notice:
      "This text is a starting point, not legal advice. Have the company's lawyer review it, with the collective agreement in mind, before issuing it.",
  },
  starters: {
    title: 'Ready-made templates',
    description: "Texts in Portuguese for you to adapt. The company's lawyer should review them before use.",
    add: 'Add',
    addNamed: 'Add {{name}}',
    open: 'Open',
    openNamed: 'Open {{name}}',
    added: 'Template added.',
  },
  form: {
    description: "Write the document or upload a PDF, and mark where the worker's data goes.",
    nameHint: 'It is the title that the worker sees.',
    bodyHint: "It prints on A4, with the company's logo and name, and page numbers. You can paste from Word.",
    settings: 'Issuing',
    saved: 'Template saved as version {{version}}.',
  },
  insert: 'Insert a field',
  used: {
    title: 'Fields in use',
    description: 'A field with no value stops that document. Tick those that may stay blank.',
    none: 'No field has been inserted yet.',
    optional: 'May stay blank',
    guarded:
      'It shows amounts or private parts of the record. Besides the worker, only those who may see them, or who are asked to sign, open these documents.',
  },
  asked: {
    title: 'Typed when issuing',
    description:
      'For what the record does not hold, such as a deadline or an amount. Create the field, and insert it in the document.',
    label: 'Name of the field',
    kind: 'Kind of value',
    add: 'Create field',
    remove: 'Remove {{label}}',
    inUse: 'in use',
    unused: 'not inserted yet',
    repeated: 'There is already a field with this name.',
    unnamed: 'Give the field a name.',
    type: {
      text: 'Text',
      date: 'Date',
      money: 'Amount in reais',
    },
  },
  pdf: {
    drop: 'PDF to fill in',
    checking: 'Checking the PDF',
    replace: 'Replace the PDF',
    keep: 'Keep the current PDF',
    help: 'Choose a field and drag it into place; pull its corner to resize it. By keyboard: arrows move, Shift + arrows resize, Alt takes longer steps and Delete removes. A long value shrinks to 6 points; if it still does not fit, the document is not issued.',
    page: 'Page',
    pageOption_zero: '{{page}}',
    pageOption_one: '{{page}} ({{count}} field)',
    pageOption_other: '{{page}} ({{count}} fields)',
    size: 'Type size',
    align: 'Alignment',
    alignment: {
      left: 'Left',
      center: 'Centred',
      right: 'Right',
    },
    remove: 'Remove field',
    board: 'Fields on page {{page}}',
    position: '{{name}}: {{left}} mm from the left and {{top}} mm from the top, {{width}} × {{height}} mm',
    noneChosen: 'Insert a field, or choose one on the page.',
  },
  preview: {
    open: 'Preview',
    title: 'Preview on a worker',
    description:
      "It uses the person's real data. Nothing is saved or sent, and the look is recorded in the audit trail.",
    worker: 'Worker',
    workerHint: 'Name, CPF or registration',
    refresh: 'Refresh the preview',
    incomplete: 'Write the text or upload the PDF to see a preview.',
    missing: 'This document would not be issued. These have no value:',
    tooLong: 'This document would not be issued. These do not fit their space:',
    complete: 'No required value is missing.',
  },
  detail: {
    description: 'Version {{version}}. Saving changes no document that was already issued.',
    old: 'You are looking at version {{shown}}; the current one is {{current}}. If you save, this content becomes the new version.',
    shared:
      'This template serves every company, and only someone who reaches them all changes it. Duplicate it to adapt it to yours.',
    versions: 'Versions',
    numbered: 'Version {{number}}',
    author: 'Saved by',
    savedAt: 'On',
  },
  duplicate: {
    label: 'Duplicate',
    done: 'A copy was made from the last saved version.',
  },
  archive: {
    label: 'Archive',
    title: 'Archive "{{name}}"?',
    message:
      'The template is no longer offered, and unsaved changes are lost. Documents already issued do not change, and you can restore it later.',
    done: 'Template archived.',
  },
  restore: {
    label: 'Restore',
    done: 'Template restored.',
  },
} satisfies Translation<typeof portuguese>;
