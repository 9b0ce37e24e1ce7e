import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { recordActs } from '../../evidence/server/index.ts';
import { retractNotifications } from '../../notifications/server/index.ts';
import { signatureLinks } from '../links.ts';
import { signatureNotices } from '../locales/server.ts';
import { reasonInput, signaturePermissions } from '../schemas.ts';
import { settledAs, signaturesSettled } from './events.ts';
import { actOn, authorIn, idsOf, lockRequests, signersOf, subjectOf } from './records.ts';
import { lockManaged } from './scope.ts';
import { signatureRequests } from './tables.ts';
import { tellPeople } from './tell.ts';
import { hasSigned, signatureMachine } from './turns.ts';

/** Passes over those that have ended. It checks nobody's rights. The signatures already given stay in the evidence. */
export async function cancelSignatures(context: Context, requestIds: readonly string[], reason: string): Promise<void> {
  const changes = { state: 'cancelled', reason, settledAt: context.now } as const;
  const requests = (await lockRequests(context, requestIds))
    .filter(({ state }) => signatureMachine.allows(state, 'cancel'))
    .map((request) => ({ ...request, ...changes }));
  if (requests.length === 0) return;
  const ids = idsOf(requests);

  await context.db
    .update(signatureRequests)
    .set(changes)
    .where(ofCustomer(context, signatureRequests, anyOf(signatureRequests.id, ids)));
  await recordActs(
    context,
    await authorIn(context),
    requests.map((request) => ({ subject: subjectOf(request), act: { type: 'cancelled', message: reason } })),
  );
  await audit(context, ...requests.map((request) => actOn(request, 'signature.cancelled')));
  await signaturesSettled.emit(
    context,
    requests.map((request) => settledAs(request, 'cancelled')),
  );

  const areas = signaturePermissions.own.heldBy.map((role) => areaOfRole[role]);
  await retractNotifications(
    context,
    ids.flatMap((id) => areas.map((area) => signatureLinks.one(area, id))),
  );
  const signersIn = await signersOf(context, ids);
  const signed = requests.flatMap((request) =>
    signersIn(request.id)
      .filter(hasSigned)
      .map((signer) => ({ request, signer })),
  );
  await tellPeople(context, signatureNotices.cancelled, signed);
}

export const cancelRoute = route({
  method: 'POST',
  path: '/signature-requests/:id/cancellation',
  summary: 'Cancel a request that is not complete, with a reason',
  access: signaturePermissions.manage,
  params: idParams,
  body: reasonInput,
  async handle(context, { params, body }) {
    const request = await lockManaged(context, params.id);
    signatureMachine.move(request.state, 'cancel');
    await cancelSignatures(context, [request.id], body.reason);
  },
});
