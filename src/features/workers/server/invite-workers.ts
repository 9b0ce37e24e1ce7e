import { route } from '../../../platform/server/http/route.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { issueInvitations } from '../../identity/server/index.ts';
import { queueEmails, requireMailer } from '../../notifications/server/index.ts';
import { invitationNotice } from '../locales/server.ts';
import { audienceInput, invitationsShape, workerPermissions } from '../schemas.ts';
import { findAudience } from './audience.ts';

export const inviteWorkersRoute = route({
  method: 'POST',
  path: '/workers/invitations',
  summary: 'E-mail each worker a one-time code for choosing a password',
  access: workerPermissions.credentials,
  body: audienceInput,
  response: invitationsShape,
  async handle(context, { body }) {
    requireMailer(context.services);
    const audience = await findAudience(context, body);
    // Someone without an e-mail gets no code: it would cancel the slip that they may be holding.
    const reachable = audience.filter(({ email }) => email).map(({ id }) => id);
    const invitations = await issueInvitations(context, reachable, 'invitation');
    const [first] = invitations;
    const until = first ? formatDay(dayOf(first.expiresAt)) : null;
    const letters = invitations.map(({ personId, code, link }) => ({ personId, link, values: { code, until } }));
    const sent = new Set(await queueEmails(context, invitationNotice, letters));
    return {
      items: audience.map(({ id, name }) => ({
        workerId: id,
        name,
        outcome: sent.has(id) ? ('sent' as const) : ('no-email' as const),
      })),
    };
  },
});
