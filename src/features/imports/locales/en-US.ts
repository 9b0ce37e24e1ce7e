import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  record: {
    held: 'Held',
    ready: 'Ready',
    published: 'Published',
    unchanged: 'Unchanged',
    dismissed: 'Dismissed',
    undone: 'Undone',
  },
  tabs: {
    label: 'State of the records',
    all: 'All',
    held: 'Held',
    ready: 'Ready',
    published: 'Published',
    unchanged: 'Unchanged',
    dismissed: 'Dismissed',
    undone: 'Undone',
  },
  dismiss: {
    action: 'Dismiss',
    restore: 'Restore',
    done_one: 'Record dismissed.',
    done_other: '{{count, number}} records dismissed.',
    restored_one: 'Record restored.',
    restored_other: '{{count, number}} records restored.',
  },
  defaults: {
    company: 'Company',
    period: 'Month',
    sheetType: 'Sheet type',
    fromFile: 'As in the file',
  },
  recheck: {
    action: 'Check again',
    description:
      'Compares what is not yet published with the current register. The fields below apply only where the file is silent.',
    cancelsSchedule: 'The set time will be cancelled, so that you can review the result before publishing.',
  },
} satisfies Translation<typeof portuguese>;
