import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { issuePass, type PassSecrets, passLink, revokePasses, waysTo } from '../../guests/server/index.ts';
import { signaturePermissions } from '../../signatures/schemas.ts';
import type { CalledOutsider } from '../../signatures/server/index.ts';
import { refuse } from '../locales/server.ts';
import { handedOverShape, outsideSignerPermissions, passSentShape } from '../schemas.ts';
import { contactOf, mailPass } from './call-outsiders.ts';
import { findPlace, obstacleTo } from './invitations.ts';
import { outsideSigner, passEndFrom } from './kind.ts';

const resendings = {
  name: 'outsider-resendings',
  times: 5,
  minutes: 60,
  refuse: () => refuse('INVITATION_SENT_TOO_OFTEN'),
};

async function findManaged(context: ActorContext, signerId: string): Promise<Omit<CalledOutsider, 'documents'>> {
  const place = await findPlace(context, signerId);
  const obstacle = await obstacleTo(context, place);
  if (obstacle) throw refuse(obstacle === 'not-called' ? 'INVITATION_NOT_CALLED' : 'INVITATION_OUT_OF_REACH');
  return { ...place.signer, signerId, invitationId: place.invitationId };
}

export async function handOver(
  context: ActorContext,
  signerId: string,
  secrets?: PassSecrets,
): Promise<{ link: string; accessCode: string; expiresAt: string }> {
  const { invitationId, name } = await findManaged(context, signerId);
  const terms = { subjectId: invitationId, expiresAt: passEndFrom(context), handedOver: true, secrets };
  const { accessToken, accessCode, expiresAt } = await issuePass(context, outsideSigner, terms);
  await audit(context, { action: 'signer-invitation.handed-over', subjectId: signerId, after: { signer: name } });
  const link = passLink(context.services, outsideSigner.screen, accessToken);
  return { link, accessCode, expiresAt: expiresAt.toISOString() };
}

export const handOverRoute = route({
  method: 'POST',
  path: '/signer-invitations/:id/handover',
  summary: 'Be shown a new link and code, this once, in place of all earlier ones. Evidence will say who saw them',
  access: outsideSignerPermissions.handOver,
  params: idParams,
  response: handedOverShape,
  handle: (context, { params }) => handOver(context, params.id),
});

export const sendAgainRoute = route({
  method: 'POST',
  path: '/signer-invitations/:id/sending',
  summary: 'Send the outsider a new link and code, in place of all earlier ones',
  access: signaturePermissions.manage,
  params: idParams,
  response: passSentShape,
  async handle(context, { params }) {
    const outsider = await findManaged(context, params.id);
    if (waysTo(context.services, contactOf(outsider)).length === 0) throw refuse('INVITATION_UNREACHABLE');
    await spend(context, resendings, outsider.invitationId);
    return mailPass(context, outsider, 'again', { keepEarlier: false });
  },
});

export const revokeRoute = route({
  method: 'DELETE',
  path: '/signer-invitations/:id/passes',
  summary: "Stop all of the outsider's links, and any session on them",
  access: signaturePermissions.manage,
  params: idParams,
  async handle(context, { params }) {
    const { invitationId, name } = await findManaged(context, params.id);
    await revokePasses(context, outsideSigner, [invitationId]);
    await audit(context, { action: 'signer-invitation.revoked', subjectId: params.id, after: { signer: name } });
  },
});
