import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  staff: {
    title: 'Evidence bundles',
    description: 'All the proof that the portal keeps about a worker, in one signed file that can be checked offline.',
    worker: 'Worker',
    workerHint: 'Name, CPF or registration',
    marked: 'Hidden, withdrawn and replaced documents go in too, marked as such.',
  },
  own: {
    title: 'My evidence bundle',
    description: 'A copy of your documents and confirmations, to keep or to give to whoever you choose.',
  },
  form: {
    title: 'New bundle',
    from: 'From',
    to: 'To',
    periodHint: 'Leave the dates blank to include everything.',
    submit: 'Build bundle',
    requested: 'The file is being built. You will be notified when it is ready.',
  },
  layout: {
    label: 'Format',
    files: 'Files in folders',
    filesHint: 'Each document in its own file, with an index.',
    volumes: 'PDF volumes, for a labour court',
    volumesHint:
      'Pages are numbered throughout. A copy of a sealed PDF loses its seal, so the original goes beside it, unchanged.',
    size: 'Largest size of a volume (MB)',
    sizeHint: 'From {{least}} to {{most}} MB. Check the court’s limit.',
  },
  contents: {
    holds: 'Includes: {{names}}.',
    omitted: 'Left out, for lack of permission or because the module is off: {{names}}.',
    limit:
      'The file is signed with this installation’s key, which is not an ICP-Brasil signature. It is written in Portuguese.',
  },
  list: {
    empty: 'No bundles yet',
    broken_one: '{{count}} fault found in the records. See the index.',
    broken_other: '{{count}} faults found in the records. See the index.',
  },
  pack: {
    title: 'Taker’s pack',
    description: 'A month’s proof for everyone allocated to one taker, with a list of what is missing.',
    new: 'New pack',
    taker: 'Taker',
    takerHint: 'Takers are registered in the company and named in each worker’s contract.',
    period: 'Month',
    thirdParty: 'This file goes to a third party',
    holds:
      'It holds whole payslips, benefit receipts and mirrors, even of those who changed taker during the month, with CPF, amounts, and the IP of whoever confirmed or signed. A mirror shows the whole month, with its notes; the list of punches, only the days at the taker. Of other documents, only the types marked for takers. It holds nothing sensitive or hidden, and no messages or attachments of disputes.',
    submit: 'Build pack',
    empty: 'No packs yet',
  },
  checklist: {
    title: 'What is missing',
    summary: 'Contracts in the pack: {{total}}. With something missing: {{pending}}.',
    nobody: 'Nobody was allocated to this taker in this month.',
    worker: 'Worker',
    days: 'Days at the taker',
    noDays: 'None: only a document was issued under this taker',
    gaps: 'Missing',
    complete: 'Complete',
    more: 'Show more',
  },
} satisfies Translation<typeof portuguese>;
