import { eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { DormantModule } from '../../../platform/server/dormant-modules.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { associationModules, associationPermissions } from '../schemas.ts';
import { atAssociationOr } from './association.ts';
import { partnersInScope } from './partners.ts';
import { associationPartners, memberships } from './tables.ts';
import { countMembers } from './view-members.ts';

const { partnerCustomerId, companyId, state } = associationPartners;

const countOwnPartners = (context: Context, ...conditions: SQL[]): Promise<number> =>
  atAssociationOr(context, 0, async (association) =>
    context.db.$count(
      associationPartners,
      ofCustomer(association, associationPartners, eq(partnerCustomerId, context.customerId), ...conditions),
    ),
  );

async function hasMembership(context: Context, personId: string, condition?: SQL): Promise<boolean> {
  // A visitor's menu must not tell who has joined.
  if (context.actor?.personId !== personId || context.actor.visitor) return false;
  const theirs = [eq(memberships.memberCustomerId, context.customerId), eq(memberships.personId, personId), condition];
  return atAssociationOr(
    context,
    false,
    async (association) => (await context.db.$count(memberships, ofCustomer(association, memberships, ...theirs))) > 0,
  );
}

async function worksForPartner(context: Context, personId: string): Promise<boolean> {
  const current = await context.db
    .select({ companyId: contracts.companyId })
    .from(contracts)
    .where(ofCustomer(context, contracts, eq(contracts.workerId, personId), notEnded(dayOf(context.now))));
  const employers = anyOf(
    companyId,
    current.map((contract) => contract.companyId),
  );
  return (await countOwnPartners(context, eq(state, 'active'), employers)) > 0;
}

export const associationMenus: DormantModule[] = [
  {
    id: associationModules.offered,
    role: 'EMPREGADO',
    isInUse: async (context, personId) =>
      (await worksForPartner(context, personId)) || hasMembership(context, personId),
  },
  {
    id: associationModules.member,
    role: 'EMPREGADO',
    isInUse: (context, personId) => hasMembership(context, personId, eq(memberships.state, 'active')),
  },
  { id: associationModules.partner, role: 'RH', isInUse: async (context) => (await countOwnPartners(context)) > 0 },
];

export const associationCounts: WaitingCount[] = [
  {
    id: 'membershipsToDecide',
    permission: associationPermissions.decide,
    count: (context) => countMembers(context, 'waiting'),
  },
  {
    id: 'partnershipsToAnswer',
    permission: associationPermissions.consent,
    count: (context) => countOwnPartners(context, eq(state, 'invited'), partnersInScope(context.actor)),
  },
];
