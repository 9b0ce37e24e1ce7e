import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import {
  associationPermissions,
  detailsInput,
  type MemberDetails,
  openMembershipStates,
  ownStandingShape,
} from '../schemas.ts';
import { termsPaper, withdrawApplication } from './apply.ts';
import { associationTermsOn, atAssociation, atAssociationOr, findAssociation } from './association.ts';
import { endMembership } from './decide.ts';
import { ownForms } from './forms.ts';
import {
  changeMember,
  lockMember,
  type Member,
  membershipMachine,
  ownMembership,
  ownMemberships,
  presentMember,
} from './members.ts';
import { papersOf } from './papers.ts';

type Standing = z.input<typeof ownStandingShape>;

/** An applicant too, who may need bank data to ask for a loan. Not before signing: the form is then what the PDF says. */
const mayEdit = ({ state }: Member): boolean => state === 'waiting' || state === 'active';

async function presentOwn(association: ActorContext, member: Member): Promise<Standing['membership']> {
  const [paper] = await papersOf(association, [member.id], termsPaper.kind);
  return {
    ...presentMember(member),
    signatureRequestId: paper && paper.state !== 'cancelled' ? paper.signatureRequestId : null,
    can: {
      withdraw: membershipMachine.allows(member.state, 'withdraw'),
      leave: member.state === 'active',
      edit: mayEdit(member),
    },
  };
}

async function ownStanding(context: ActorContext): Promise<Standing> {
  const [latest] = await ownMemberships(context);
  const forms = latest && openMembershipStates.includes(latest.state) ? [] : await ownForms(context);
  const outside: Standing = { associationName: null, terms: null, membership: null, forms: [] };
  if (!latest && forms.length === 0) return outside;
  return atAssociationOr(context, outside, async (association) => ({
    associationName: (await findAssociation(association))?.name ?? null,
    terms: await associationTermsOn(association, dayOf(context.now)),
    membership: latest ? await presentOwn(association, latest) : null,
    forms,
  }));
}

export async function withOwnMembership(
  context: ActorContext,
  work: (association: ActorContext, locked: Member) => Promise<void>,
): Promise<void> {
  const member = await ownMembership(context);
  if (!member) throw refuse('NOT_A_MEMBER');
  await atAssociation(context, async (association) => work(association, await lockMember(association, member.id)));
}

async function reviseDetails(association: ActorContext, member: Member, details: MemberDetails): Promise<void> {
  if (!mayEdit(member)) throw refuse('NOT_A_MEMBER');
  if (isDeepStrictEqual(member.details, details)) return;
  await changeMember(association, member, { details });
  await audit(association, {
    action: 'membership.edited',
    subjectId: member.id,
    before: member.details,
    after: details,
  });
}

export const ownMembershipRoutes = [
  route({
    method: 'GET',
    path: '/me/membership',
    summary: "The caller's membership, today's terms and, where they may apply, the form filled from their record",
    access: associationPermissions.own,
    response: ownStandingShape,
    handle: ownStanding,
  }),
  route({
    method: 'PUT',
    path: '/me/membership/details',
    summary:
      "Update the contacts, address and bank data that the association has. The employer's record does not change",
    access: associationPermissions.own,
    body: detailsInput,
    handle: (context, { body }) =>
      withOwnMembership(context, (association, member) => reviseDetails(association, member, body)),
  }),
  route({
    method: 'POST',
    path: '/me/membership/withdrawal',
    summary: 'Withdraw an application that has not been decided',
    access: associationPermissions.own,
    handle: (context) => withOwnMembership(context, withdrawApplication),
  }),
  route({
    method: 'POST',
    path: '/me/membership/ending',
    summary: 'Leave the association',
    access: associationPermissions.own,
    handle: (context) => withOwnMembership(context, (association, member) => endMembership(association, member, null)),
  }),
];
