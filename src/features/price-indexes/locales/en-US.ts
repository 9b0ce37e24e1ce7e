import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Price indexes',
  description: "The monthly change of each index, used in contracts' yearly adjustment.",
  index: 'Index',
  series: "{{publisher}} · Banco Central's series {{series}}",
  yearTo: '12 months to {{month}}',
  accumulated: 'Over 12 months',
  noValues: 'No values',
  missing_one: '{{count}} month missing',
  missing_other: '{{count}} months missing',
  gaps: 'No value in the last 12 months: {{months}}. A month with no value stops an adjustment; it never counts as zero.',
  rounding:
    'The accumulated figure is compounded from monthly changes, and may differ from the published one by 0.01 or 0.02 points.',
  fetchingOff: 'Fetching from Banco Central is off. Whoever hosts the portal can switch it on with BANCO_CENTRAL_URL.',
  valuesOf: '{{name}} values',
  month: 'Month',
  percent: 'Change in the month',
  percentHint: 'In %, as in 0,52 or -0,11.',
  source: 'Source',
  sources: {
    typed: 'Typed',
    imported: 'Imported',
    fetched: 'Banco Central',
    fictional: 'Fictional',
  },
  empty: {
    title: 'No value for this index',
    next: "Import Banco Central's file, or type each month.",
  },
  type: {
    open: 'Type a value',
    title: 'A value of {{name}}',
    hint: 'Replaces any value that the month has. Adjustments already applied do not change.',
    done: 'Value saved.',
  },
  remove: {
    title: 'Remove the value of {{month}}?',
    message: 'Adjustments that need this month wait until it is entered again. Those already applied do not change.',
    confirm: 'Remove value',
  },
  import: {
    open: 'Import a file',
    title: 'Import {{name}}',
    hint: "The CSV or JSON of Banco Central's series {{series}}, or a spreadsheet with month and change. The API's file does not say which index it is: check before sending.",
    drop: "Drop the index's file here",
    replace: 'Replace months that already have another value',
  },
  fetch: 'Fetch from Banco Central',
  saved: {
    counts: 'New months: {{added}}. Replaced: {{replaced}}. Unchanged: {{unchanged}}.',
    kept: '{{month}} stays at {{percent}}; {{offered}} was offered.',
    more: 'And {{more}} more.',
  },
} satisfies Translation<typeof portuguese>;
