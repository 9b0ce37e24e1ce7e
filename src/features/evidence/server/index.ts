export {
  type Act,
  type Author,
  authorOf,
  canonicalJson,
  chainsOf,
  readEvidence,
  recordAct,
  recordEvidence,
  type Subject,
  thePortal,
} from './evidence.ts';
