import { and, eq, gte, inArray, isNull, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Scope } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Suspension } from '../../../platform/server/suspension.ts';
import { type Role, roles, rolesWithSecondFactor } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { asCustomer, type Customer } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import type { Person } from '../../identity/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { allPermissions, gives, itsProfile, type Reach, stillHeld } from './grants.ts';
import { supervisedBy } from './supervision.ts';
import { accessProfiles, roleGrants } from './tables.ts';

const formerWorkerYears = 5;

export type Where = Pick<Context, 'services' | 'db' | 'customerId' | 'now'>;

export interface Profile {
  role: Role;
  permissions: string[];
  scope: Scope;
  suspension: Suspension | null;
}

/** What a person may do at their customer today. */
export interface Rights {
  customer: Customer;
  profiles: Profile[];
  needsSecondFactor: boolean;
}

const team = alias(contracts, 'team');

function scopeOf(where: Where, personId: string, { role, companyIds }: Reach): Scope {
  if (role === 'EMPREGADO') return { kind: 'own' };
  if (role !== 'GESTOR') return companyIds ? { kind: 'companies', companyIds } : { kind: 'customer' };
  const atCompanies = ofCustomer(where, team, companyIds ? inArray(team.companyId, companyIds) : undefined);
  const managed = sql`select team.id from ${contracts} team where ${and(atCompanies, eq(team.managerId, personId))}`;
  return { kind: 'team', contractIds: sql`${managed} union all ${supervisedBy(where, personId, atCompanies)}` };
}

/** One query, since every request makes it. */
async function readHeld(where: Where, personId: string): Promise<{ customer: Customer; held: Reach[] }> {
  const recentEnough = gte(
    contracts.terminationDate,
    sql`${dayOf(where.now)}::date - make_interval(years => ${formerWorkerYears})`,
  );
  const readable = ofCustomer(
    where,
    contracts,
    eq(contracts.workerId, personId),
    or(isNull(contracts.terminationDate), recentEnough),
  );
  const rows = await where.db
    .select({
      customer: customers,
      isWorker: sql<boolean>`exists (select from ${contracts} where ${readable})`,
      grant: roleGrants,
      permissions: accessProfiles.permissions,
    })
    .from(customers)
    .leftJoin(roleGrants, ofCustomer(where, roleGrants, eq(roleGrants.personId, personId), stillHeld(where.now)))
    .leftJoin(accessProfiles, itsProfile)
    .where(eq(customers.id, where.customerId));
  const held: Reach[] = rows.flatMap(({ grant, permissions }) => (grant ? [{ ...grant, permissions }] : []));
  if (rows[0]?.isWorker) held.push({ role: 'EMPREGADO', permissions: null, companyIds: null, main: false });
  return { customer: asCustomer(found(rows[0]).customer), held };
}

export async function rightsOf(where: Where, person: Person): Promise<Rights> {
  const { customer, held } = await readHeld(where, person.id);
  const switchedOn = allPermissions(where.services).filter(({ accessCode }) =>
    customer.accessCodes.includes(accessCode),
  );
  const profiles = (person.loginBlocked ? [] : held)
    .sort((one, other) => roles.indexOf(one.role) - roles.indexOf(other.role))
    .map((reach) => ({
      role: reach.role,
      permissions: switchedOn.filter((permission) => gives(reach, permission)).map((permission) => permission.id),
      scope: scopeOf(where, person.id, reach),
      suspension: customer.suspended ? { mainAdministrator: reach.main } : null,
    }));
  const asksOf = (role: Role): boolean =>
    person.secondFactorRequired ||
    rolesWithSecondFactor.includes(role) ||
    customer.secondFactor === 'everyone' ||
    (customer.secondFactor === 'staff' && role !== 'EMPREGADO');
  return { customer, profiles, needsSecondFactor: profiles.some(({ role }) => asksOf(role)) };
}
