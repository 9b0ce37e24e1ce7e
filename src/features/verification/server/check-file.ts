import { z } from 'zod';
import { fingerprintOf } from '../../../formats/seal/key-fingerprint.ts';
import type { Caller } from '../../../platform/server/context.ts';
import { publicRoute } from '../../../platform/server/http/route.ts';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import { type FileCheck, fileCheckShape } from '../schemas.ts';
import { recordOf } from './check-code.ts';
import { holdUpload } from './hold-upload.ts';
import { fileChecks, spendCheck } from './limits.ts';
import type { ProofTasks } from './proof-thread.ts';

// Apart from the thread that seals, so that strangers' files never hold up a signature.
const thread = new TaskThread<ProofTasks>(import.meta.url, 'proof-thread');
const faultsShown = 100;

async function checkFile(caller: Caller, bytes: Buffer): Promise<FileCheck> {
  const trusted = caller.services.keys.publicKeys.map(fingerprintOf);
  const proof = await thread.call('check', { bytes, trusted, language: caller.language });
  const { kind, valid, faults, sha256 } = proof;
  const verdict = {
    ...{ kind, valid, sha256, faults: faults.slice(0, faultsShown), faultCount: faults.length },
    ...{ issuedAt: null, certificate: null, files: null, events: null, record: null },
    ...{ withheldEvents: null, omitted: [], separateSha256: null },
  };
  if (valid && proof.kind === 'bundle' && proof.about) {
    const { files, events, withheldEvents } = proof.counts;
    return { ...verdict, issuedAt: proof.about.createdAt, omitted: proof.about.omitted, files, events, withheldEvents };
  }
  if (valid && proof.kind === 'sealed-pdf' && proof.manifest) {
    const { manifest, certificate, events } = proof;
    const record = await recordOf(caller, manifest.sheet.code);
    const separateSha256 = manifest.original.separate ? manifest.original.sha256 : null;
    return { ...verdict, issuedAt: manifest.sealedAt, certificate, events, record, separateSha256 };
  }
  return verdict;
}

export const checkFileRoute = publicRoute({
  method: 'POST',
  path: '/file-verifications',
  summary: "Check a sealed PDF or an evidence bundle against this installation's keys. The file is not kept",
  upload: z.object({}),
  response: fileCheckShape,
  async handle(call) {
    await spendCheck(call, fileChecks);
    return holdUpload(call.request, (bytes) => checkFile(call, bytes));
  },
});
