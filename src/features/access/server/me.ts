import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { dormantFor } from '../../../platform/server/dormant-modules.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { outlastsSuspension } from '../../../platform/server/suspension.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { atCustomer, currentCustomer } from '../../customers/server/index.ts';
import { findLogin, type Person, reachableStandings, verifiedContact } from '../../identity/server/index.ts';
import { isChannelSetUp } from '../../notifications/server/index.ts';
import { declaredRace } from '../../workers/server/index.ts';
import { type ConfirmationStep, meShape } from '../schemas.ts';
import { visited } from './build-actor.ts';
import { allPermissions } from './grants.ts';
import { type Profile, type Rights, rightsOf } from './rights.ts';

type Me = z.input<typeof meShape>;

async function stillToConfirm(context: ActorContext, person: Person): Promise<ConfirmationStep[]> {
  const { actor, db, services } = context;
  if (!actor.roles.includes('EMPREGADO')) return [];
  const login = await findLogin(db, found(actor.session).loginId);
  const open = (['sms', 'email'] as const).filter(
    (channel) =>
      isChannelSetUp(services, channel) && !verifiedContact(login, channel) && !person.channelsLacked.includes(channel),
  );
  const contacts = open.map((channel) => (channel === 'sms' ? 'cell-phone' : 'email'));
  return (await declaredRace(context, person.id)) ? contacts : [...contacts, 'ethnic'];
}

/** Without what a suspension has closed, so that menus offer none of it. */
function stillOpen({ services }: ActorContext, profile: Profile): string[] {
  if (!profile.suspension) return profile.permissions;
  const open = allPermissions(services).filter((permission) => outlastsSuspension(profile, permission, 'read'));
  return profile.permissions.filter((id) => open.some((permission) => permission.id === id));
}

const describeRights = (context: ActorContext, { customer, profiles }: Rights): Pick<Me, 'customer' | 'profiles'> => ({
  customer: { ...customer, accessCodes: [...customer.accessCodes] },
  profiles: profiles.map((profile) => ({
    ...profile,
    area: areaOfRole[profile.role],
    permissions: stillOpen(context, profile),
  })),
});

async function describeMe(context: ActorContext): Promise<Me> {
  const { pending, expiresAt, owesCode } = found(context.actor.session);
  const standings = await reachableStandings(context);
  const here = found(standings.find(({ customerId }) => customerId === context.customerId));
  const { person, visit } = here;
  const rights = await rightsOf(context, person);
  const customers: Me['customers'] = [];
  for (const { customerId } of standings) customers.push(await atCustomer(context, customerId, currentCustomer));

  const me: Me = {
    ...person,
    // Until the code is given, recovery shows the contacts masked, and so must this.
    ...(owesCode && { email: null, cellPhone: null }),
    ...describeRights(context, rights),
    customers,
    dormant: await dormantFor(context, person.id, rights.profiles),
    pending,
    secondFactorEnrolled: here.enrolled,
    toConfirm: await stillToConfirm(context, person),
    visit: null,
    expiresAt: expiresAt.toISOString(),
  };
  if (!visit || pending.length > 0) return me;

  const host = await visited(context, here, rights);
  const described = { ...visit, visitorName: person.name, ended: !host };
  if (!host) return { ...me, visit: described };
  const { id, name, cpf, email, cellPhone } = host.person;
  const borrowed = visit.kind === 'view-as' ? { id, name, cpf, email, cellPhone } : { id };
  return {
    ...me,
    ...borrowed,
    ...describeRights(context, host.rights),
    customers: [host.rights.customer],
    dormant: await atCustomer(context, host.rights.customer.id, (there) => dormantFor(there, id, host.rights.profiles)),
    toConfirm: [],
    visit: described,
  };
}

export const meRoute = route({
  method: 'GET',
  path: '/me',
  summary: 'Who is signed in, at which customer, and what each of their profiles may do',
  access: 'signing-in',
  response: meShape,
  handle: describeMe,
});

export const waitingRoute = route({
  method: 'GET',
  path: '/me/waiting',
  summary: 'How many things of each sort wait for the caller in this profile',
  access: 'signed-in',
  response: z.record(z.string(), z.int()),
  async handle(context) {
    const counts: Record<string, number> = {};
    for (const { id, permission, count } of waitingCounts.in(context.services)) {
      if (may(context.actor, permission) && outlastsSuspension(context.actor, permission, 'write'))
        counts[id] = await count(context);
    }
    return counts;
  },
});
