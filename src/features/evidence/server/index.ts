export {
  type Act,
  type Author,
  authorOf,
  canonicalJson,
  chainsOf,
  readEvidence,
  recordAct,
  recordActs,
  recordEvidence,
  type Subject,
  thePortal,
} from './evidence.ts';
