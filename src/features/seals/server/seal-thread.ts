import { signerOf } from '../../../formats/seal/signers.ts';
import { serve } from '../../../platform/server/threads/serve.ts';
import { makeSealed, trySealing } from './make-sealed.ts';

const tasks = {
  inspect: trySealing,
  seal: makeSealed,
  /** The signer's certificate, and then those above it. */
  async certificatesIn(file: { pkcs12: Uint8Array; password: string }): Promise<Uint8Array[]> {
    const { certificate, certificateChain = [] } = await signerOf(file);
    return [certificate, ...certificateChain];
  },
};

export type SealTasks = typeof tasks;
serve(tasks);
