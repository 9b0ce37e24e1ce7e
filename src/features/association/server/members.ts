import { desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { stateMachine } from '../../../platform/server/state-machine.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts } from '../../workers/server/tables.ts';
import { membershipStateNames, refuse } from '../locales/server.ts';
import { type MemberForm, type MembershipState, openMembershipStates } from '../schemas.ts';
import { atAssociationOr } from './association.ts';
import { associationPartners, type Membership, memberships, type Partner } from './tables.ts';

export interface Member extends Membership {
  partner: Partner;
}

export const itsPartner = (association: Context): SQL =>
  ofCustomer(association, associationPartners, eq(associationPartners.id, memberships.partnerId));

/** Newest first. */
export async function membersWhere(association: Context, ...conditions: (SQL | undefined)[]): Promise<Member[]> {
  const rows = await association.db
    .select({ membership: memberships, partner: associationPartners })
    .from(memberships)
    .innerJoin(associationPartners, itsPartner(association))
    .where(ofCustomer(association, memberships, ...conditions))
    .orderBy(desc(memberships.id));
  return rows.map(({ membership, partner }) => ({ ...membership, partner }));
}

export async function findMember(association: Context, id: string): Promise<Member> {
  return found((await membersWhere(association, eq(memberships.id, id)))[0]);
}

/** Take it before any other lock. Leaving, sealing a paper and cancelling one all do, so they never wait for each other in a ring. */
export async function lockMember(association: Context, id: string): Promise<Member> {
  await association.db
    .select({ id: memberships.id })
    .from(memberships)
    .where(byId(association, memberships, id))
    .for('no key update');
  return findMember(association, id);
}

export async function membersByIds(association: Context, ids: Iterable<string>): Promise<Map<string, Member>> {
  const members = await membersWhere(association, anyOf(memberships.id, ids));
  return new Map(members.map((member) => [member.id, member]));
}

export function activeMembers(association: Context, { partnerId }: { partnerId?: string } = {}): Promise<Member[]> {
  return membersWhere(association, eq(memberships.state, 'active'), equalsIfGiven(memberships.partnerId, partnerId));
}

export const isOpen = inArray(memberships.state, openMembershipStates);

/** Every application of the actor's, newest first. */
export function ownMemberships(context: ActorContext): Promise<Member[]> {
  const { customerId, personId } = context.actor;
  return atAssociationOr(context, [], (association) =>
    membersWhere(association, eq(memberships.memberCustomerId, customerId), eq(memberships.personId, personId)),
  );
}

/** The one that is unsigned, waiting or active. */
export async function ownMembership(context: ActorContext): Promise<Member | null> {
  return (await ownMemberships(context)).find(({ state }) => openMembershipStates.includes(state)) ?? null;
}

export async function requireOwnActive(context: ActorContext): Promise<Member> {
  const member = await ownMembership(context);
  if (member?.state !== 'active') throw refuse('NOT_A_MEMBER');
  return member;
}

/** For the association's staff, who may work at another customer too: so the CPF decides, as well as the person. */
export async function isOwnMembership(
  association: ActorContext,
  member: Pick<Membership, 'personId' | 'cpf'>,
): Promise<boolean> {
  const { personId } = association.actor;
  if (member.personId === personId) return true;
  const same = ofCustomer(association, people, eq(people.id, personId), eq(people.cpf, member.cpf));
  return (await association.db.$count(people, same)) > 0;
}

export function terminationOf(context: Context, member: Membership): Promise<string | null> {
  return atCustomer(context, member.memberCustomerId, async (there) => {
    const [contract] = await there.db
      .select({ terminationDate: contracts.terminationDate })
      .from(contracts)
      .where(byId(there, contracts, member.contractId));
    return contract?.terminationDate ?? null;
  });
}

/** Only a termination leaves the card's code in place, where it opens nothing, for the day that it is taken back. */
export const endedWithContract = ({ state, cardToken }: Membership): boolean => state === 'ended' && cardToken !== null;

export async function changeMember(
  association: Context,
  member: Member,
  changes: Partial<Membership>,
): Promise<Member> {
  await association.db
    .update(memberships)
    .set(changes)
    .where(byId(association, memberships, member.id));
  return { ...member, ...changes };
}

export const membershipMachine = stateMachine<MembershipState, 'sign' | 'withdraw' | 'approve' | 'deny' | 'end'>(
  {
    sign: { from: ['unsigned'], to: 'waiting' },
    withdraw: { from: ['unsigned', 'waiting'], to: 'withdrawn' },
    approve: { from: ['waiting'], to: 'active' },
    deny: { from: ['waiting'], to: 'denied' },
    end: { from: ['active'], to: 'ended' },
  },
  (state) => refuse('MEMBERSHIP_STATE', { state: membershipStateNames[state] }),
);

/** By name, CPF, registration or member number. */
export function matchesMember(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  return or(
    hasWords(memberships.foldedName, search),
    eq(memberships.cpf, search.replace(/[.\-\s]/g, '')),
    eq(memberships.registration, search),
    /^\d{1,9}$/.test(search) ? eq(memberships.number, Number(search)) : undefined,
  );
}

type ShownMember = Omit<Member, 'signedAt'> & MemberForm & { signedAt: string | null; endedWithContract: boolean };

export function presentMember(member: Member): ShownMember {
  return {
    ...member,
    companyName: member.partner.companyName,
    signedAt: member.signedAt?.toISOString() ?? null,
    endedWithContract: endedWithContract(member),
  };
}
