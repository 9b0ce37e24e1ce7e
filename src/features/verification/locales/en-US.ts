import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Check a document',
  description: 'See whether a signed document, a receipt or an evidence bundle came from this portal and is unaltered.',
  again: 'Check another',
  checking: 'Checking…',
  limit:
    "This portal's signatures are simple or advanced electronic ones. They are not qualified (ICP-Brasil) signatures.",
  file: {
    title: 'By file',
    description: 'It shows whether anything was altered. The file is not kept.',
    drop: 'Drop the sealed PDF or the bundle here',
    'sealed-pdf': 'Genuine document',
    bundle: 'Genuine bundle',
    valid: 'It came from this portal, and nothing has been altered since.',
    validBundle: 'It came from this portal, and none of its files was altered, removed or added.',
    evidence: 'Genuine record of signatures',
    separate: 'This PDF has only the evidence. The signed document is the file that has this code.',
    omitted: 'It was made without these sections: {{names}}.',
    noRecord: 'The portal no longer holds this document, so it cannot tell whether it was superseded.',
    withheld: 'Events with their text withheld',
    invalid: 'The file does not check out',
    unknown: 'This file could not be checked',
    more: 'And {{amount}} more.',
    issuedAt: 'Issued at (Brasília)',
    certificate: "The seal's certificate",
    files: 'Files checked',
    events: 'Events checked',
    sha256: 'The file that you sent (SHA-256)',
    sha256Hint: 'Compare it with those that the verification code shows.',
  },
  code: {
    title: 'By code',
    description: 'It is on the signature record at the end of the PDF, or on the receipt.',
    label: 'Verification code',
    submit: 'Check',
    found: 'Record found',
    foundNext:
      'The code proves that the record below exists, not that your copy is faithful. If you have a sealed PDF, check the file too.',
  },
  record: {
    broken: 'The evidence that the portal holds on this document does not check out. Tell the company.',
    zone: '(Brasília)',
    masked: 'Names and CPFs are shown in part, to protect the people.',
    document: 'Original document (SHA-256)',
    documentHint: 'It identifies exactly what was shown.',
    sealed: 'Sealed file (SHA-256)',
    sealedHint: 'It identifies the PDF with the signature record.',
  },
} satisfies Translation<typeof portuguese>;
