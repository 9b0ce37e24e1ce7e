import { sha256Of } from '../../../formats/evidence/check-chain.ts';
import { checkProof, type Proof } from '../../../formats/seal/check-proof.ts';
import { serve } from '../../../platform/server/threads/serve.ts';
import type { Language } from '../../../rules/language.ts';

const tasks = {
  async check(file: { bytes: Uint8Array; trusted: string[]; language: Language }): Promise<Proof & { sha256: string }> {
    return { ...(await checkProof(file.bytes, file.trusted, file.language)), sha256: sha256Of(file.bytes) };
  },
};

export type ProofTasks = typeof tasks;
serve(tasks);
