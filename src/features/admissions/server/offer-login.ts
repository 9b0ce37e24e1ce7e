import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import {
  credentialOf,
  findPerson,
  isInvitationLive,
  issueInvitations,
  issuerChecks,
  markInvitationShown,
} from '../../identity/server/index.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { contracts } from '../../workers/server/tables.ts';
import { changeAdmission } from './find-admission.ts';
import type { Admission } from './tables.ts';

export async function workerIdOf(context: Context, { contractId }: Admission): Promise<string | null> {
  if (!contractId) return null;
  const [contract] = await context.db
    .select({ workerId: contracts.workerId })
    .from(contracts)
    .where(byId(context, contracts, contractId));
  return found(contract).workerId;
}

/**
 * Whoever issued the link could use it to set the password. So the link offers one only if they too may give this person
 * a credential, and it is they whom evidence names as its issuer.
 */
export async function loginFor(
  context: ActorContext,
  { invitedById }: Admission,
  personId: string,
): Promise<'offered' | 'existing' | 'none'> {
  if ((await findPerson(context, personId)).loginBlocked) return 'none';
  if (await credentialOf(context, personId)) return 'existing';
  if (!may(context.actor, workerPermissions.credentials)) return 'none';
  for (const mayIssue of issuerChecks.in(context.services))
    if (!(await mayIssue(context, invitedById, personId))) return 'none';
  return 'offered';
}

/** Gives whether there is now a password to set by the link. */
export async function offerLogin(context: ActorContext, admission: Admission, personId: string): Promise<boolean> {
  if ((await loginFor(context, admission, personId)) !== 'offered') return false;
  const issuer = { issuedById: admission.invitedById, issuedByName: admission.invitedByName };
  const [invitation] = await issueInvitations(context, [personId], 'invitation', issuer);
  await markInvitationShown(context, personId);
  const invitationSecret = context.services.keys.encrypt(found(invitation).code);
  await changeAdmission(context, admission, { invitationSecret });
  return true;
}

/** Any other credential that the person is given ends the invitation, so it never replaces a login. */
export async function accessOf(
  context: Context,
  admission: Admission,
): Promise<{ hasLogin: boolean; invitationCode: string | null } | null> {
  const personId = await workerIdOf(context, admission);
  if (!personId) return null;
  const hasLogin = (await credentialOf(context, personId)) !== null;
  const code = !hasLogin && admission.invitationSecret && context.services.keys.decrypt(admission.invitationSecret);
  return { hasLogin, invitationCode: code && (await isInvitationLive(context, code)) ? code : null };
}
