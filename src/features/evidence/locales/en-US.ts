import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  intact: {
    title: 'The records are intact',
    description:
      'Checked just now: neither the document nor the records below have been changed since they were stored.',
  },
  broken: {
    title: 'The records failed their check',
    description:
      'The document or one of the records does not match what was sealed. Do not use them as proof, and tell whoever runs the portal.',
  },
  empty: {
    title: 'No records yet',
    description: 'The first will be stored when the worker opens the document.',
  },
  act: {
    read: '{{name}} opened the document',
    agreed: '{{name}} agreed',
    disputed: '{{name}} disputed it',
    answered: '{{name}} answered for HR',
  },
  cpf: 'CPF',
  ip: 'IP address',
  device: 'Device',
  attachment: 'Attachment (SHA-256)',
  seal: 'Record’s seal',
  notRecorded: 'Not recorded',
  credential: {
    label: 'Source of access',
    'set-up': 'The portal’s initial set-up',
    invitation: 'E-mail invitation',
    'first-access-slip': 'Printed first-access code',
    'temporary-password': 'Temporary password',
    'sent-pass': 'Link and code sent to the guest',
    'handed-over-pass': 'Link and code handed over',
    issued: '{{kind}}, on {{at}}',
    issuedBy: '{{kind}}, issued by {{name}} on {{at}}',
  },
  fingerprint: 'Document code (SHA-256)',
  fingerprintHint:
    'It is the one on the worker’s receipt and in the confirmation report. Any change to the content would give another code.',
  zone: 'Brasília time, by the server’s clock.',
} satisfies Translation<typeof portuguese>;
