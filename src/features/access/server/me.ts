import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { findPerson, reachableCustomers } from '../../identity/server/index.ts';
import { meShape } from '../schemas.ts';
import { profilesOf } from './build-actor.ts';

export const meRoute = route({
  method: 'GET',
  path: '/me',
  summary: 'Who is signed in, at which customer, and what each of their profiles may do',
  access: 'signing-in',
  response: meShape,
  async handle(context) {
    const { personId, session } = context.actor;
    return {
      ...(await findPerson(context, personId)),
      customer: await currentCustomer(context),
      customers: await reachableCustomers(context),
      profiles: (await profilesOf(context, personId)).map((profile) => ({
        ...profile,
        area: areaOfRole[profile.role],
      })),
      pending: found(session).pending,
      expiresAt: found(session).expiresAt.toISOString(),
    };
  },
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
      if (may(context.actor, permission)) counts[id] = await count(context);
    }
    return counts;
  },
});
