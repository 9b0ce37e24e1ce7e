import { eq, gte, isNull, or, sql } from 'drizzle-orm';
import type { Actor, ActorSession, ActorSource, Scope } from '../../../platform/server/actor.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { type AccessCode, accessCodes } from '../../../platform/shared/permission.ts';
import { type Role, roleOfArea, roles } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { customers } from '../../customers/server/tables.ts';
import { findPerson, findSession, type Person } from '../../identity/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { allPermissions, type Grant, grants, stillHeld } from './grants.ts';
import { roleGrants } from './tables.ts';

const formerWorkerYears = 5;

type Where = Pick<Context, 'services' | 'db' | 'customerId' | 'now'>;

export interface Profile {
  role: Role;
  permissions: string[];
  scope: Scope;
}

function scopeOf(customerId: string, { role, personId, companyIds }: Grant): Scope {
  if (role === 'EMPREGADO') return { kind: 'own' };
  if (role !== 'GESTOR') return companyIds ? { kind: 'companies', companyIds } : { kind: 'customer' };
  return {
    kind: 'team',
    contractIds: sql`select team.id from ${contracts} team where team.customer_id = ${customerId} and team.manager_id = ${personId}`,
  };
}

/** One query, since every request makes it. */
async function readRights(
  where: Where,
  personId: string,
): Promise<{ held: Grant[]; accessCodes: readonly AccessCode[] }> {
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
      codes: customers.accessCodes,
      isWorker: sql<boolean>`exists (select from ${contracts} where ${readable})`,
      grant: roleGrants,
    })
    .from(customers)
    .leftJoin(roleGrants, ofCustomer(where, roleGrants, eq(roleGrants.personId, personId), stillHeld(where.now)))
    .where(eq(customers.id, where.customerId));
  const held: Grant[] = rows.flatMap(({ grant }) => grant ?? []);
  if (rows[0]?.isWorker) held.push({ personId, role: 'EMPREGADO' });
  return { held, accessCodes: found(rows[0]).codes ?? accessCodes };
}

export async function profilesOf(where: Where, personId: string): Promise<Profile[]> {
  const { held, accessCodes: enabled } = await readRights(where, personId);
  const switchedOn = allPermissions(where.services).filter((permission) => enabled.includes(permission.accessCode));
  return held
    .sort((one, other) => roles.indexOf(one.role) - roles.indexOf(other.role))
    .map((grant) => ({
      role: grant.role,
      permissions: switchedOn.filter((permission) => grants(grant, permission)).map((permission) => permission.id),
      scope: scopeOf(where.customerId, grant),
    }));
}

/** A role that the person does not hold gives an actor with no permissions, whom every guarded route refuses. */
async function buildActor(
  where: Where,
  person: Person,
  wanted: Role | 'sole' | undefined,
  session: ActorSession | null,
): Promise<Actor> {
  const profiles = person.loginBlocked ? [] : await profilesOf(where, person.id);
  const profile = profiles.find(({ role }) => role === wanted || (wanted === 'sole' && profiles.length === 1));
  return {
    customerId: where.customerId,
    personId: person.id,
    name: person.name,
    role: profile?.role ?? null,
    roles: profiles.map(({ role }) => role),
    permissions: new Set(profile?.permissions),
    scope: profile?.scope ?? { kind: 'own' },
    session,
  };
}

export const actorSource: ActorSource = {
  async fromToken(services, db, token, area) {
    const signedIn = await findSession(services, db, token);
    if (!signedIn) throw refuseRequest('UNAUTHENTICATED');
    const where = { services, db, customerId: signedIn.customerId, now: services.clock() };
    return buildActor(where, signedIn.person, area ? roleOfArea(area) : 'sole', signedIn.session);
  },
  forPerson: async (context, personId, role) => buildActor(context, await findPerson(context, personId), role, null),
};
