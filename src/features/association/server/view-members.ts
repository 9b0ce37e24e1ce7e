import { eq, isNotNull } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import {
  associationPermissions,
  figuresShape,
  type MembershipState,
  memberItemShape,
  memberShape,
  membersQuery,
  type PartnerState,
} from '../schemas.ts';
import { associationTermsOn } from './association.ts';
import {
  findMember,
  isOwnMembership,
  itsPartner,
  matchesMember,
  membershipMachine,
  presentMember,
  terminationOf,
} from './members.ts';
import { associationPartners, memberships } from './tables.ts';

const byName: Order = [
  [memberships.foldedName, 'asc'],
  [memberships.id, 'asc'],
];

export const countMembers = async (association: Context, state: MembershipState): Promise<number> =>
  association.db.$count(memberships, ofCustomer(association, memberships, eq(memberships.state, state)));

const countPartners = async (association: Context, state: PartnerState): Promise<number> =>
  association.db.$count(
    associationPartners,
    ofCustomer(association, associationPartners, eq(associationPartners.state, state)),
  );

export const memberRoutes = [
  route({
    method: 'GET',
    path: '/association/figures',
    summary: 'How many members, applications and partners there are',
    access: associationPermissions.view,
    response: figuresShape,
    handle: async (context) => ({
      setUp: (await associationTermsOn(context, dayOf(context.now))) !== null,
      members: await countMembers(context, 'active'),
      waiting: await countMembers(context, 'waiting'),
      partners: await countPartners(context, 'active'),
      invited: await countPartners(context, 'invited'),
    }),
  }),
  route({
    method: 'GET',
    path: '/association/members',
    summary: 'Members, and whoever else has signed an application, by name',
    access: associationPermissions.view,
    query: membersQuery,
    response: pageOf(memberItemShape),
    async handle(context, { query }) {
      const wanted = [
        isNotNull(memberships.signedAt),
        equalsIfGiven(memberships.state, query.state),
        equalsIfGiven(memberships.partnerId, query.partnerId),
        matchesMember(query.search),
      ];
      const page = await readPage(context, query, byName, ({ cursor, after }) =>
        context.db
          .select({ cursor, membership: memberships, partner: associationPartners })
          .from(memberships)
          .innerJoin(associationPartners, itsPartner(context))
          .where(ofCustomer(context, memberships, ...wanted, after))
          .$dynamic(),
      );
      return mapPage(page, ({ membership, partner }) => presentMember({ ...membership, partner }));
    },
  }),
  route({
    method: 'GET',
    path: '/association/members/:id',
    summary: 'What one applicant agreed to share',
    access: associationPermissions.view,
    params: idParams,
    response: memberShape,
    async handle(context, { params }) {
      const member = await findMember(context, params.id);
      found(member.signedAt);
      await audit(context, { action: 'membership.read', subjectId: member.id });
      const own = await isOwnMembership(context, member);
      const acts = !own && may(context.actor, associationPermissions.decide);
      const [waits, belongs] = [
        membershipMachine.allows(member.state, 'approve'),
        membershipMachine.allows(member.state, 'end'),
      ];
      return {
        ...presentMember(member),
        // Consent ends with the membership.
        terminationDate: waits || belongs ? await terminationOf(context, member) : null,
        own,
        can: { decide: acts && waits, end: acts && belongs },
      };
    },
  }),
];
