import { checkProof } from '../../formats/seal/check-proof.ts';
import type { Language } from '../../rules/language.ts';
import { givenFingerprints, localFingerprints } from './verify-keys.ts';
import { proofAsText, type Trust, unusable } from './verify-text.ts';

interface Options {
  key: string | undefined;
  json: boolean;
  language: Language;
}

/** Checks a sealed PDF or a bundle with no database. Exits with 0 if it is intact, 1 if not, and 2 if it could not look. */
export async function verify(file: string, { key, json, language }: Options): Promise<number> {
  function giveUp(code: keyof typeof unusable, name: string): number {
    const message = `${unusable[code][language]} ${name}`;
    if (json) console.log(JSON.stringify({ kind: 'unknown', valid: false, faults: [{ code, message }] }, null, 2));
    else console.error(message);
    return 2;
  }

  const given = key === undefined ? null : await givenFingerprints(key);
  if (given?.length === 0) return giveUp('key-unreadable', key ?? '');
  const proof = await checkProof(file, given, language).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
  });
  if (!proof) return giveUp('file-unreadable', file);

  const isKnown = (given ?? (await localFingerprints())).includes(proof.keyFingerprint ?? '');
  const trust: Trust = isKnown ? (given ? 'given-key' : 'local-secret') : 'unconfirmed';
  console.log(json ? JSON.stringify({ trust, ...proof }, null, 2) : proofAsText(proof, trust, language));
  return proof.valid ? 0 : 1;
}
