import { max } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { randomToken } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { memberNotices, partnerStateNames, refuse } from '../locales/server.ts';
import { associationPermissions, reasonInput } from '../schemas.ts';
import { memberLeaving, membershipDecided } from './events.ts';
import { bookEnd } from './follow-contracts.ts';
import { changeMember, isOwnMembership, lockMember, type Member, membershipMachine, terminationOf } from './members.ts';
import { type Membership, memberships } from './tables.ts';
import { ownMembershipLink, tellMember } from './tell.ts';

async function lockAnothers(context: ActorContext, id: string): Promise<Member> {
  const member = await lockMember(context, id);
  found(member.signedAt);
  if (await isOwnMembership(context, member)) throw refuse('MEMBERSHIP_OWN');
  return member;
}

async function decide(context: ActorContext, locked: Member, changes: Partial<Membership>): Promise<void> {
  const member = await changeMember(context, locked, { ...changes, decidedByName: context.actor.name });
  const approved = member.state === 'active';
  await audit(context, { action: approved ? 'membership.approved' : 'membership.denied', subjectId: member.id });
  await membershipDecided.emit(context, { member, approved });
  await tellMember(context, member, memberNotices.decided, { link: ownMembershipLink });
}

export async function approveMembership(context: ActorContext, id: string): Promise<void> {
  const member = await lockAnothers(context, id);
  const state = membershipMachine.move(member.state, 'approve');
  const today = dayOf(context.now);
  if (member.partner.state !== 'active')
    throw refuse('PARTNER_STATE', { state: partnerStateNames[member.partner.state] });
  const lastDay = await terminationOf(context, member);
  if (lastDay && lastDay < today) throw refuse('MEMBERSHIP_CONTRACT_ENDED');
  if (lastDay) await bookEnd(context, member, lastDay);

  await takeTurn(context, 'member number');
  const [last] = await context.db
    .select({ number: max(memberships.number) })
    .from(memberships)
    .where(ofCustomer(context, memberships));
  await decide(context, member, { state, number: (last?.number ?? 0) + 1, joinedOn: today, cardToken: randomToken() });
}

/** Of a locked membership. The association gives a reason; a member owes none. */
export async function endMembership(association: Context, member: Member, reason: string | null): Promise<void> {
  const state = membershipMachine.move(member.state, 'end');
  await memberLeaving.emit(association, { member, by: reason === null ? 'member' : 'association' });
  await changeMember(association, member, { state, reason, leftOn: dayOf(association.now), cardToken: null });
  await audit(association, { action: 'membership.ended', subjectId: member.id });
}

export const decisionRoutes = [
  route({
    method: 'POST',
    path: '/association/members/:id/approval',
    summary: 'Approve an application, which gives the member a number and a card',
    access: associationPermissions.decide,
    params: idParams,
    handle: (context, { params }) => approveMembership(context, params.id),
  }),
  route({
    method: 'POST',
    path: '/association/members/:id/denial',
    summary: 'Deny an application, with a reason that the applicant reads',
    access: associationPermissions.decide,
    params: idParams,
    body: reasonInput,
    async handle(context, { params, body }) {
      const member = await lockAnothers(context, params.id);
      await decide(context, member, { state: membershipMachine.move(member.state, 'deny'), reason: body.reason });
    },
  }),
  route({
    method: 'POST',
    path: '/association/members/:id/ending',
    summary: 'End a membership, with a reason that the member reads',
    access: associationPermissions.decide,
    params: idParams,
    body: reasonInput,
    async handle(context, { params, body }) {
      const member = await lockAnothers(context, params.id);
      await endMembership(context, member, body.reason);
      await tellMember(context, member, memberNotices.ended, { link: ownMembershipLink });
    },
  }),
];
