import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  list: {
    title: 'Documents to sign',
    description:
      'Read each document to the end and sign it, or send it back with a reason. After the last signature, download your copy here.',
  },
  none: {
    title: 'No document is waiting for your signature',
    next: 'See my documents',
  },
  privacy: {
    title: 'Privacy policy',
    pending: 'Hello, {{name}}. Before opening the documents, see how your data is handled.',
    signing:
      'When you sign, your name, CPF, date, time, IP address and browser are recorded with the document. The other signers receive that record.',
    contact: 'Data protection officer of {{customer}}',
    version: 'Version {{version}}',
    accept: 'I have read and acknowledge it',
  },
  invitations: {
    title: 'Outside signers',
    description: 'Those who sign by link and access code, with no account in the portal.',
    back: 'Signatures',
    search: "Signer's name",
    empty: 'No outside signers',
    emptyNext: 'They show here when a document is sent for the signature of someone from outside.',
  },
  field: {
    signer: 'Signer',
    document: 'Document',
    link: 'Access link',
    email: 'E-mail',
    phone: 'Mobile',
    documents: 'Documents of this invitation',
    pending: 'Waiting for the signature',
    privacy: 'Privacy policy accepted',
    issuedAt: 'Issued on',
    expiresAt: 'Works until',
    openedAt: 'Last entry',
    handedOverBy: 'Handed over by',
  },
  pass: {
    none: 'No link',
    sent: 'Sent',
    handedOver: 'Handed over',
    expired: 'Expired',
    about:
      'The link opens only the documents of this sending. It works for {{days}} days, counted again from each reminder and from when the sealed copy is ready.',
    unreachable:
      'Nothing is sent to this signer: they have no e-mail or phone on a channel that is set up. Someone with the permission has to hand over the link and the code, and the signature will be a simple one.',
  },
  obstacle: {
    'not-called': "There is no link to issue: this signer's turn has not come, or signing was cancelled.",
    'out-of-reach':
      "This signer's link opens documents that you may not manage, or one of your own. Someone else in HR has to look after it.",
  },
  send: {
    action: 'Send a new link',
    message: '{{name}} gets a new link and a new code. Earlier ones stop working.',
    done: 'Link and code on their way',
  },
  handOver: {
    action: 'Hand over',
    message:
      'You will see a new link and a new code, only once, and earlier ones stop working. The evidence will say that you saw them. The signature will be a simple one, unless {{name}} confirms it with a code received at their own e-mail or phone.',
    confirm: 'Show link and code',
    title: 'Give these to {{name}}',
    advice:
      'Pass on the link and the code by different means: for instance, the link by message and the code by voice.',
    code: 'Access code',
  },
  revoke: {
    action: 'Revoke link',
    message:
      "All of {{name}}'s links stop working now. The next reminder sends another to the same contact: if the contact is wrong, replace the signer in the document.",
    done: 'Link revoked',
  },
} satisfies Translation<typeof portuguese>;
