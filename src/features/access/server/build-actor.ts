import type { Actor, ActorSession, ActorSource } from '../../../platform/server/actor.ts';
import { enterCustomer } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { type Role, roleOfArea } from '../../../platform/shared/roles.ts';
import { findPerson, findSession, type Person, type SignedIn } from '../../identity/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { allPermissions } from './grants.ts';
import { type Rights, rightsOf, type Where } from './rights.ts';

/** A role that the person does not hold gives an actor with no permissions, whom every guarded route refuses. */
export function buildActor(
  person: Person,
  { profiles }: Rights,
  wanted: Role | 'sole' | undefined,
  session: ActorSession | null,
): Actor {
  const profile = profiles.find(({ role }) => role === wanted || (wanted === 'sole' && profiles.length === 1));
  return {
    customerId: person.customerId,
    personId: person.id,
    name: person.name,
    role: profile?.role ?? null,
    roles: profiles.map(({ role }) => role),
    permissions: new Set(profile?.permissions),
    scope: profile?.scope ?? { kind: 'own' },
    session,
    visitor: null,
    suspension: profile?.suspension ?? null,
  };
}

/** The session with every step that it owes at this customer. */
export function withEnrolment({ session, enrolled }: SignedIn, rights: Rights): ActorSession {
  return rights.needsSecondFactor && !enrolled
    ? { ...session, pending: [...session.pending, 'second-factor'] }
    : session;
}

/**
 * Whom a session is visiting, with the one role that it borrows, cut down to what a visitor keeps. Enters that
 * customer. Null once the time is up, or either side has lost the role.
 */
export async function visited(
  home: Where,
  { visit }: SignedIn,
  own: Rights,
): Promise<{ person: Person; rights: Rights } | null> {
  if (!visit || new Date(visit.endsAt) <= home.now) return null;
  if (
    !own.profiles.some(
      ({ role, permissions }) => role === visit.visitorRole && permissions.includes(visit.permissionId),
    )
  )
    return null;

  const there = { ...home, customerId: visit.customerId };
  await enterCustomer(there.db, there.customerId);
  const [person] = await there.db
    .select()
    .from(people)
    .where(byId(there, people, visit.personId));
  if (!person) return null;
  const rights = await rightsOf(there, person);
  const profile = rights.profiles.find(({ role }) => role === visit.role);
  if (!profile) return null;
  const kept = allPermissions(home.services).filter(({ visitors }) => visitors === 'all' || visitors === visit.kind);
  const permissions = profile.permissions.filter((id) => kept.some((permission) => permission.id === id));
  return { person, rights: { ...rights, profiles: [{ ...profile, permissions }] } };
}

export const actorSource: ActorSource = {
  async fromToken(services, db, token, { area, owner }) {
    const signedIn = await findSession(services, db, token);
    if (!signedIn) throw refuseRequest('UNAUTHENTICATED');
    const { person, visit } = signedIn;
    const home = { services, db, customerId: signedIn.customerId, now: services.clock() };
    const rights = await rightsOf(home, person);
    const session = withEnrolment(signedIn, rights);
    const wanted = area ? roleOfArea(area) : 'sole';
    if (owner || !visit || session.pending.length > 0) return buildActor(person, rights, wanted, session);

    const host = await visited(home, signedIn, rights);
    if (!host) throw refuse('VISIT_ENDED');
    const visitor = { kind: visit.kind, personId: person.id, name: person.name, role: visit.visitorRole };
    return { ...buildActor(host.person, host.rights, wanted, session), visitor };
  },
  async forPerson(context, personId, role) {
    const person = await findPerson(context, personId);
    return buildActor(person, await rightsOf(context, person), role, null);
  },
};
