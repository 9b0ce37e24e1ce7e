import { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import {
  issueInvitations,
  issueTemporaryPassword,
  markInvitationShown,
  prepareTemporaryPassword,
  requireUnprotected,
  setLoginBlocked,
} from '../../identity/server/index.ts';
import { notify, queueEmails } from '../../notifications/server/index.ts';
import { credentialNotice, refuse, staffInvitationNotice } from '../locales/server.ts';
import { accessPermissions, loginStatusInput } from '../schemas.ts';
import { findUser, type User } from './find-users.ts';

async function findAnother(context: ActorContext, id: string): Promise<User> {
  const user = await findUser(context, id);
  if (id === context.actor.personId) throw refuse('OWN_LOGIN');
  await requireUnprotected(context, [id]);
  if (!user.can.setLoginStatus) throw refuseRequest('FORBIDDEN');
  return user;
}

/** Whoever holds the credential can take over the login, so someone who already has one is told. */
async function prepareToIssue(context: ActorContext, id: string): Promise<void> {
  const { login } = await findAnother(context, id);
  if (login === 'blocked') throw refuse('USER_BLOCKED');
  if (login === 'active')
    await notify(context, credentialNotice, [{ personId: id, values: { issuer: context.actor.name } }]);
}

export const inviteUserRoute = route({
  method: 'POST',
  path: '/users/:id/invitation',
  summary: 'Issue a one-time code. It is e-mailed where it can be, and otherwise shown once',
  access: accessPermissions.manageUsers,
  params: idParams,
  response: z.object({
    emailed: z.boolean(),
    code: z.string().nullable(),
    link: z.string().nullable(),
    expiresAt: z.iso.datetime(),
  }),
  async handle(context, { params: { id } }) {
    await prepareToIssue(context, id);
    const { code, link, expiresAt } = found((await issueInvitations(context, [id], 'invitation'))[0]);
    const values = { code, until: formatDay(dayOf(expiresAt)), issuer: context.actor.name };
    const emailed = (await queueEmails(context, staffInvitationNotice, [{ personId: id, link, values }])).length > 0;
    if (!emailed) await markInvitationShown(context, id);
    return { emailed, expiresAt: expiresAt.toISOString(), ...(emailed ? { code: null, link: null } : { code, link }) };
  },
});

export const userTemporaryPasswordRoute = slowRoute({
  method: 'POST',
  path: '/users/:id/temporary-password',
  summary: "Issue a password, shown once, in place of the user's login here",
  access: accessPermissions.manageUsers,
  params: idParams,
  response: z.object({ password: z.string(), expiresAt: z.iso.datetime() }),
  async handle(call, { params: { id } }) {
    const temporary = await prepareTemporaryPassword();
    return call.transaction(async (context) => {
      await prepareToIssue(context, id);
      const expiresAt = await issueTemporaryPassword(context, id, temporary);
      return { password: temporary.password, expiresAt: expiresAt.toISOString() };
    });
  },
});

export const userLoginStatusRoute = route({
  method: 'PUT',
  path: '/users/:id/login-status',
  summary: "Disable or enable a user's login here; a disabled one stops at its next request",
  access: accessPermissions.manageUsers,
  params: idParams,
  body: loginStatusInput,
  async handle(context, { params: { id }, body }) {
    await findAnother(context, id);
    await setLoginBlocked(context, [id], body.blocked);
  },
});
