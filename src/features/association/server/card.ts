import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Caller, contextOf, enterCustomer } from '../../../platform/server/context.ts';
import { publicRoute, route, slowRoute } from '../../../platform/server/http/route.ts';
import { randomToken } from '../../../platform/server/keys.ts';
import { spend } from '../../../platform/server/limits/limits.ts';
import { networkOf } from '../../../platform/server/limits/network.ts';
import { drawQr } from '../../../platform/server/qr.ts';
import { found } from '../../../platform/server/refusal.ts';
import { maskName } from '../../verification/server/index.ts';
import { refuse } from '../locales/server.ts';
import { associationPermissions, cardCheckInput, cardCheckShape, cardShape } from '../schemas.ts';
import { atAssociation, operatorIdOf, requireAssociation } from './association.ts';
import { changeMember, membersWhere, requireOwnActive } from './members.ts';
import { withOwnMembership } from './own-membership.ts';
import { memberships } from './tables.ts';

const cardChecks = {
  name: 'member-card-checks',
  times: 120,
  minutes: 15,
  refuse: () => refuse('TOO_MANY_CARD_CHECKS'),
};

function checkCard(caller: Caller, code: string): Promise<z.input<typeof cardCheckShape>['card']> {
  const { services, origin } = caller;
  return services.database.transaction(async (db) => {
    await spend({ db, services }, cardChecks, networkOf(origin.ip));
    const operatorId = await operatorIdOf(db);
    if (!operatorId) return null;
    await enterCustomer(db, operatorId);
    const association = contextOf(caller, db, operatorId);
    const [member] = await membersWhere(association, eq(memberships.cardToken, code), eq(memberships.state, 'active'));
    if (!member) return null;
    const { name } = await requireAssociation(association);
    return { associationName: name, name: maskName(member.name), number: found(member.number) };
  });
}

export const cardRoutes = [
  slowRoute({
    method: 'GET',
    path: '/me/membership/card',
    summary: "The member's card, with the QR code that a partner checks",
    access: associationPermissions.own,
    response: cardShape,
    async handle(call) {
      const { member, settings } = await call.transaction(async (context) => ({
        member: await requireOwnActive(context),
        settings: await atAssociation(context, requireAssociation),
      }));
      // After the #, the code stays out of every log on the way.
      const link = `${call.services.publicUrl}/carteirinha#codigo=${found(member.cardToken)}`;
      return {
        ...{ associationName: settings.name, name: member.name, companyName: member.partner.companyName },
        ...{ number: found(member.number), joinedOn: found(member.joinedOn), link, qr: await drawQr(link) },
      };
    },
  }),
  route({
    method: 'POST',
    path: '/me/membership/card/replacement',
    summary: 'Give the card a new code, so that copies of the old one stop working',
    access: associationPermissions.own,
    handle: (context) =>
      withOwnMembership(context, async (association, member) => {
        if (member.state !== 'active') throw refuse('NOT_A_MEMBER');
        await changeMember(association, member, { cardToken: randomToken() });
        await audit(association, { action: 'membership.card-replaced', subjectId: member.id });
      }),
  }),
  publicRoute({
    method: 'POST',
    path: '/member-card-checks',
    summary: "Whether a member's card is valid now, with its number and a masked name",
    body: cardCheckInput,
    response: cardCheckShape,
    handle: async (call, { body }) => ({
      card: await checkCard(call, body.code),
      checkedAt: call.services.clock().toISOString(),
    }),
  }),
];
