import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import type { SignedEvent } from '../../../formats/evidence/statement.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import type { Blob } from '../../../platform/server/files/blob-store.ts';
import { findFile, keepFile } from '../../../platform/server/files/files.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { chainsOf, recordAct, thePortal } from '../../evidence/server/index.ts';
import { type EvidenceSheet, sealDocument } from '../../seals/server/index.ts';
import { refuse, signatureNotices } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { settledAs, signaturesSettled } from './events.ts';
import { evidenceSheetOf } from './evidence-sheet.ts';
import { sealedNameOf } from './files.ts';
import {
  actOn,
  changeRequest,
  findRequests,
  lockRequests,
  lockSubjectOf,
  signersOfOne,
  subjectOf,
  workerAmong,
} from './records.ts';
import { lockFollowed } from './scope.ts';
import { confidentialKinds } from './signature-kind.ts';
import { type SignatureRequest, signatureRequests } from './tables.ts';
import { tellSender, tellSigners } from './tell.ts';
import { isCurrent } from './turns.ts';

const isSealing = eq(signatureRequests.seal, 'sealing');

interface Material {
  request: SignatureRequest;
  key: string;
  sheet: EvidenceSheet;
  events: SignedEvent[];
}

async function gather(context: Context, id: string): Promise<Material | null> {
  const [request] = await findRequests(context, [id], isSealing);
  if (!request) return null;
  const { key } = await findFile(context, request.fileId);
  const events = (await chainsOf(context, [id])).get(id) ?? [];
  return { request, key, events, sheet: await evidenceSheetOf(context, request) };
}

/** False where another run got there first, or the request is gone. */
async function keepSealed(context: Context, id: string, blob: Blob): Promise<boolean> {
  await lockSubjectOf(context, id);
  const [locked] = await lockRequests(context, [id], isSealing);
  if (!locked) return false;
  const sealedFileId = await keepFile(context, { ...blob, name: sealedNameOf(locked) });
  const request = await changeRequest(context, locked, { seal: 'sealed', sealedFileId });
  const details = { sealedSha256: blob.sha256, separate: request.alreadySigned };
  await recordAct(context, subjectOf(request), thePortal, { type: 'sealed', details });
  await audit(context, actOn(request, 'signature.sealed'));

  const signers = (await signersOfOne(context, request)).filter(isCurrent);
  const { state } = workerAmong(signers);
  await signaturesSettled.emit(context, [
    settledAs(request, state === 'paper' || state === 'refused' ? state : 'approved'),
  ]);
  await tellSigners(
    context,
    'copy',
    signers.map((signer) => ({ request, signer })),
  );
  return true;
}

const hour = 3_600_000;

/** Nobody follows a confidential request, to ask for another try: for 30 days it makes its own, every hour. */
function nextTry(context: Context, { subjectKind, settledAt }: SignatureRequest): Date | null {
  const now = context.now.getTime();
  const isRecent = now - (settledAt?.getTime() ?? 0) < 30 * 24 * hour;
  return isRecent && confidentialKinds(context).includes(subjectKind) ? new Date(now + hour) : null;
}

export const sealRequest: Job<{ requestId: string }> = {
  name: 'signatures.seal',
  attempts: 3,
  async run(services, { customerId, requestId }) {
    const caller = inBackground(services);
    const material = await inCustomer(caller, customerId, (context) => gather(context, requestId));
    if (!material) return;
    const { request, key, sheet, events } = material;
    const original = await services.blobs.read(key);
    if (sha256(original) !== request.sha256) throw new Error(`The file of ${requestId} is not the one that was signed`);

    const { alreadySigned } = request;
    const subject = subjectOf(request);
    const { sealed } = await sealDocument(services, { original, alreadySigned, sheet, subject, events });
    const blob = await services.blobs.put(Readable.from([Buffer.from(sealed)]));
    // After an error the bytes stay: a commit whose answer was lost may have made them the sealed copy.
    const kept = await inCustomer(caller, customerId, (context) => keepSealed(context, requestId, blob));
    if (!kept) await services.blobs.remove(blob.key);
  },
  giveUp: (services, { customerId, requestId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const [request] = await lockRequests(context, [requestId], isSealing);
      if (!request) return;
      const later = nextTry(context, request);
      if (later) return enqueue(context, sealRequest, { requestId }, later);
      await changeRequest(context, request, { seal: 'failed' });
      await tellSender(context, signatureNotices.sealFailed, request);
    }),
};

export const retrySealRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/sealing',
  summary: 'Try a failed seal again. The signatures stand meanwhile',
  access: signaturePermissions.manage,
  params: idParams,
  async handle(context, { params }) {
    const request = await lockFollowed(context, params.id);
    if (request.seal !== 'failed') throw refuse('SIGNATURE_SEAL_NOT_FAILED');
    await changeRequest(context, request, { seal: 'sealing' });
    await enqueue(context, sealRequest, { requestId: request.id });
    await audit(context, actOn(request, 'signature.seal-retried'));
  },
});
