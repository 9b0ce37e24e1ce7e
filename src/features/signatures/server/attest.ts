import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { attachmentsByIds, claimAttachments } from '../../attachments/server/index.ts';
import { type Act, authorOf, recordAct } from '../../evidence/server/index.ts';
import { refuse, signatureNotices, signerStateNames, stateNames } from '../locales/server.ts';
import { paperCopyInput, refusalInput, signaturePermissions } from '../schemas.ts';
import { moveOn, tellCalled } from './call-signers.ts';
import { settledAs, signaturesSettled } from './events.ts';
import { actOn, changeRequest, changeSigners, type Part, signersOfOne, subjectOf, workerAmong } from './records.ts';
import { isOwn, lockFollowed } from './scope.ts';
import { signaturePapers } from './tables.ts';
import { tellPeople } from './tell.ts';
import { isOutstanding, nextReminderAfter, signatureMachine } from './turns.ts';

/** The worker's part is open, or it is the worker who sent the document back. Another's objection is not HR's to settle. */
export const isAttestable = ({ request, signer }: Part): boolean =>
  request.state === 'review' ? signer.state === 'sent-back' : request.state === 'pending' && isOutstanding(signer);

async function lockWorkersPart(context: ActorContext, id: string): Promise<Part> {
  const request = await lockFollowed(context, id);
  if (isOwn(context.actor, request)) throw refuse('SIGNATURE_OWN_DOCUMENT');
  const signer = workerAmong(await signersOfOne(context, request));
  if (isAttestable({ request, signer })) return { request, signer };
  if (request.state !== 'pending') throw refuse('SIGNATURE_STATE', { state: stateNames[request.state] });
  throw refuse('SIGNATURE_ALREADY_GIVEN', { name: signer.name, title: request.title });
}

interface Attestation {
  state: 'paper' | 'refused';
  attachmentIds: string[];
  /** For the evidence page. */
  note: string;
  act: Act;
}

async function attest(
  context: ActorContext,
  part: Part,
  { state, attachmentIds, note, act }: Attestation,
): Promise<void> {
  const { now } = context;
  const { signer } = part;
  await claimAttachments(context, attachmentIds);
  await insertMany(
    context,
    signaturePapers,
    attachmentIds.map((attachmentId) => ({ id: newId(), requestId: part.request.id, attachmentId })),
  );
  const scans = await attachmentsByIds(context, attachmentIds);

  const resumed = signatureMachine.move(part.request.state, 'attest');
  const request = await changeRequest(context, part.request, { state: resumed, reason: null });
  await changeSigners(context, [signer], {
    state,
    note,
    actedAt: now,
    calledAt: signer.calledAt ?? now,
    codeDigest: null,
  });
  await recordAct(context, subjectOf(request), await authorOf(context), {
    ...act,
    attachments: scans.map(({ id, file }) => ({ id, name: file.name, sha256: file.sha256 })),
    details: { worker: `${signer.name} (${formatCpf(signer.cpf)})`, ...act.details },
  });
  await audit(context, actOn(request, state === 'paper' ? 'signature.paper-attached' : 'signature.refusal-recorded'));
  await tellPeople(context, signatureNotices.attested, [{ request, signer }], {
    values: { what: signerStateNames[state] },
  });

  if (part.request.state === 'review') {
    await signaturesSettled.emit(context, [settledAs(request, 'resumed')]);
    const halted = (await signersOfOne(context, request)).filter((one) => one.state === 'pending');
    await changeSigners(context, halted, { nextReminderAt: nextReminderAfter(now) });
    await tellCalled(
      context,
      halted.map((one) => ({ request, signer: one })),
    );
  }
  await moveOn(context, [request]);
}

export const paperCopyRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/paper-copy',
  summary: "Settle the worker's part with the scan of a copy that they signed on paper",
  access: signaturePermissions.attest,
  params: idParams,
  body: paperCopyInput,
  async handle(context, { params, body }) {
    await attest(context, await lockWorkersPart(context, params.id), {
      state: 'paper',
      attachmentIds: body.attachmentIds,
      note: `Via em papel anexada por ${context.actor.name}.`,
      act: { type: 'paper-attached', message: body.note },
    });
  },
});

export const refusalRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/refusal',
  summary: "Settle the worker's part by recording that they refused to sign before two witnesses",
  access: signaturePermissions.attest,
  params: idParams,
  body: refusalInput,
  async handle(context, { params, body }) {
    const part = await lockWorkersPart(context, params.id);
    const cpfs = new Set([part.signer.cpf, ...body.witnesses.map(({ cpf }) => cpf)]);
    if (cpfs.size !== 3) throw refuse('SIGNATURE_WITNESSES');
    const witnesses = body.witnesses.map(({ name, cpf }) => `${name} (${formatCpf(cpf)})`).join('; ');
    await attest(context, part, {
      state: 'refused',
      attachmentIds: body.attachmentIds,
      note: `Recusa registrada por ${context.actor.name}. Testemunhas: ${witnesses}.`,
      act: { type: 'refusal-witnessed', message: body.reason, details: { witnesses } },
    });
  },
});
