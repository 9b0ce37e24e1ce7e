import { open, readFile, stat } from 'node:fs/promises';
import type { Language } from '../../rules/language.ts';
import { type BundleVerdict, describeBundleFault, verifyBundle } from '../evidence/verify-bundle.ts';
import { fingerprintOf } from './key-fingerprint.ts';
import { type SealVerdict, verifySeal } from './verify-seal.ts';
import { describeSealFault } from './wording.ts';

export interface ProofFault {
  code: string;
  message: string;
  sequence?: number | undefined;
  path?: string | undefined;
}

/** The verdict on a sealed PDF or an evidence bundle. */
export type Proof = { valid: boolean; faults: ProofFault[]; keyFingerprint: string | null } & (
  | { kind: 'unknown' }
  | ({ kind: 'sealed-pdf' } & Pick<SealVerdict, 'manifest' | 'certificate' | 'events'>)
  | ({ kind: 'bundle' } & Pick<BundleVerdict, 'about' | 'counts'>)
);

/** Far above any sealed PDF, and what is safe to hold in memory. A bundle is streamed, and has no such limit. */
const largestPdf = 1024 ** 3;

async function startOf(input: string | Uint8Array): Promise<string> {
  if (typeof input !== 'string') return Buffer.from(input.subarray(0, 2)).toString();
  const file = await open(input);
  try {
    return (await file.read(Buffer.alloc(2), 0, 2, 0)).buffer.toString();
  } finally {
    await file.close();
  }
}

async function bytesOf(input: string | Uint8Array): Promise<Uint8Array> {
  if (typeof input !== 'string') return input;
  return (await stat(input)).size > largestPdf ? new Uint8Array() : readFile(input);
}

/**
 * Checks a file, at a path or in memory, whose content tells its kind. `trusted` lists the fingerprints of the keys that
 * may have signed it; with null, `valid` says only that it agrees with the key that it carries.
 */
export async function checkProof(
  input: string | Uint8Array,
  trusted: readonly string[] | null,
  language: Language,
): Promise<Proof> {
  if ((await startOf(input)) !== 'PK') {
    const verdict = verifySeal(await bytesOf(input), trusted);
    const faults = verdict.faults.map((fault) => ({ ...fault, message: describeSealFault(fault, language) }));
    if (faults[0]?.code === 'not-sealed') return { kind: 'unknown', valid: false, faults, keyFingerprint: null };
    return { kind: 'sealed-pdf', valid: faults.length === 0, ...verdict, faults };
  }

  const {
    key,
    about,
    counts,
    faults: found,
  } = await verifyBundle(input, trusted && ((one) => trusted.includes(fingerprintOf(one))));
  const keyFingerprint = key && fingerprintOf(key);
  const faults = found.map((fault) => ({ ...fault, message: describeBundleFault(fault, language) }));
  if (faults[0]?.code === 'not-a-bundle') return { kind: 'unknown', valid: false, faults, keyFingerprint };
  return { kind: 'bundle', valid: faults.length === 0, faults, keyFingerprint, about, counts };
}
