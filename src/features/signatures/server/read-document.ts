import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { recordAct } from '../../evidence/server/index.ts';
import { settleNotifications } from '../../notifications/server/index.ts';
import { signatureLinks } from '../links.ts';
import { refuse } from '../locales/server.ts';
import { isWaiting, lockPart } from './own-parts.ts';
import { actOn, changeSigners, subjectOf } from './records.ts';
import type { Signatory } from './signatory.ts';

// Saying either twice changes nothing: the first time stands. Nor does saying it too late, as a page does that
// finishes drawing after the document was sent back or cancelled.

export async function recordOpening(context: Context, signatory: Signatory, id: string): Promise<void> {
  const { actor } = context;
  const part = await lockPart(context, signatory, id);
  const { request, signer } = part;
  if (!isWaiting(part)) return;
  if (actor?.role) await settleNotifications({ ...context, actor }, signatureLinks.one(areaOfRole[actor.role], id));
  if (signer.openedAt) return;

  await changeSigners(context, [signer], { openedAt: context.now });
  await recordAct(context, subjectOf(request), await signatory.author(context), { type: 'opened' });
  await audit(context, actOn(request, 'signature.opened', { signer: signer.name }));
}

export async function recordReading(context: Context, signatory: Signatory, id: string): Promise<void> {
  const part = await lockPart(context, signatory, id);
  const { request, signer } = part;
  if (!isWaiting(part)) return;
  if (!signer.openedAt) throw refuse('SIGNATURE_NOT_OPENED');
  if (signer.readAt) return;

  await changeSigners(context, [signer], { readAt: context.now });
  const act = { type: 'read-to-end', details: { pages: request.pages } };
  await recordAct(context, subjectOf(request), await signatory.author(context), act);
  await audit(context, actOn(request, 'signature.read', { signer: signer.name }));
}
