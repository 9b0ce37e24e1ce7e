import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Seal and keys',
  description: "What lets anyone check this portal's signed documents and evidence bundles.",
  verify: 'Check a document',
  certificate: {
    title: "The seal's certificate",
    description:
      "It seals each PDF after the last signature. The seal proves the file's integrity; it is not a qualified (ICP-Brasil) signature of any party.",
    download: 'Download certificate',
    none: 'There is no certificate yet. The portal makes one when it seals the next document.',
    subject: 'Holder',
    issuer: 'Issuer',
    origin: 'Origin',
    operator: "Installed by the portal's operator",
    generated: 'Made and renewed by the portal',
    validFrom: 'Valid from',
    validUntil: 'Valid until',
    fingerprint: 'Fingerprint (SHA-256)',
    fingerprintHint: 'The same is printed on the signature record of each PDF that it seals.',
    selfSigned:
      "PDF readers show that the file was not altered, but call its issuer unknown. To avoid the warning, the portal's operator can install a certificate from an authority that the reader trusts.",
    lapsed:
      "The certificate of {{subject}} is outside its dates ({{from}} to {{until}}). Until the portal's operator replaces it, documents are sealed with one that the portal makes.",
  },
  keys: {
    title: 'Public keys',
    description:
      'Keep a copy outside the portal. With it, sealed PDFs and bundles can be checked offline, even if the portal is gone.',
    download: 'Download keys',
    fileName: 'keys.json',
    command: 'cracha verify FILE --key keys.json',
    whole: 'The key, as bundles print it (Ed25519): {{key}}',
    current: 'Current key (SHA-256)',
    currentHint: "It signs today's evidence.",
    earlier: 'Earlier key (SHA-256)',
    earlierHint: 'It still holds for what it signed.',
  },
} satisfies Translation<typeof portuguese>;
