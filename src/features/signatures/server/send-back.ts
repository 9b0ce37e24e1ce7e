import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { recordAct } from '../../evidence/server/index.ts';
import { signatureNotices } from '../locales/server.ts';
import { settledAs, signaturesSettled } from './events.ts';
import { lockPart, requireWaiting } from './own-parts.ts';
import { iso } from './present.ts';
import { actOn, changeRequest, changeSigners, lockSubjectOf, subjectOf } from './records.ts';
import type { Signatory } from './signatory.ts';
import { tellSender } from './tell.ts';
import { signatureMachine } from './turns.ts';

/** Stops the request for everybody. It takes neither a full reading nor a factor: a wrong name is on the first page. */
export async function sendBack(context: Context, signatory: Signatory, id: string, reason: string): Promise<void> {
  await lockSubjectOf(context, id);
  const part = await lockPart(context, signatory, id);
  const { signer } = part;
  requireWaiting(part);
  const state = signatureMachine.move(part.request.state, 'send-back');

  const request = await changeRequest(context, part.request, { state, reason });
  await changeSigners(context, [signer], { state: 'sent-back', actedAt: context.now, codeDigest: null });
  await recordAct(context, subjectOf(request), await signatory.author(context), {
    type: 'sent-back',
    message: reason,
    details: { capacity: signer.capacity, openedAt: iso(signer.openedAt), readAt: iso(signer.readAt) },
  });
  await audit(context, actOn(request, 'signature.sent-back', { signer: signer.name }));
  await signaturesSettled.emit(context, [settledAs(request, 'review')]);
  await tellSender(context, signatureNotices.sentBack, request, { name: signer.name });
}
