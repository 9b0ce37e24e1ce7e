export { canonicalJson, readEvidence, recordEvidence, type Subject } from './evidence.ts';
