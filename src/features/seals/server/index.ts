export type { EvidenceSheet, SheetSigner } from '../../../formats/seal/manifest.ts';
export { announceCertificate } from './certificates.ts';
export { inspectPdf, sealDocument } from './seal-document.ts';
export {
  findVerified,
  issueVerificationCode,
  type Verifiable,
  type VerifiableSummary,
  verifiables,
  verificationCodeOf,
  verificationLink,
} from './verification-codes.ts';
