import { type SQL, sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { roleGrants } from './tables.ts';

export interface Grant {
  personId: string;
  role: Role;
  permissions?: string[] | null;
  companyIds?: string[] | null;
  main?: boolean;
}

export async function grantRole(context: Context, grant: Grant): Promise<void> {
  await context.db.insert(roleGrants).values({ ...grant, customerId: context.customerId, createdAt: context.now });
  await audit(context, { action: 'role.granted', personId: grant.personId, after: grant });
}

export function allPermissions(services: Services): Permission[] {
  return services.features.flatMap((feature) => feature.permissions ?? []);
}

export function grants({ role, permissions }: Grant, permission: Permission): boolean {
  if (!permissions) return permission.heldBy.includes(role);
  return (
    permissions.includes(permission.id) && [...permission.heldBy, ...(permission.grantableTo ?? [])].includes(role)
  );
}

/** Staff roles end with a person's last contract; the main administrator's does not, or nobody could get in. */
export function stillHeld(now: Date): SQL {
  return sql`(role_grants.main or coalesce(
    (select bool_or(termination_date is null or termination_date >= ${dayOf(now)}) from ${contracts} contract
      where contract.customer_id = role_grants.customer_id and contract.worker_id = role_grants.person_id), true))`;
}

/** The people to tell when something at a company needs this permission. */
export async function peopleWhoMay(context: Context, permission: Permission, companyId: string): Promise<string[]> {
  const held = await context.db
    .select()
    .from(roleGrants)
    .where(ofCustomer(context, roleGrants, stillHeld(context.now)));
  const fit = held.filter((grant) => grants(grant, permission) && (grant.companyIds?.includes(companyId) ?? true));
  return [...new Set(fit.map((grant) => grant.personId))];
}

export async function peopleWithRoles(context: Context, personIds: readonly string[]): Promise<string[]> {
  const held = await context.db
    .select({ personId: roleGrants.personId })
    .from(roleGrants)
    .where(ofCustomer(context, roleGrants, anyOf(roleGrants.personId, personIds)));
  return held.map(({ personId }) => personId);
}

/** Whoever can reset a person's password can become them, so nobody manages a person who holds more than they do. */
export async function peopleWhoHoldMore(context: ActorContext, personIds: readonly string[]): Promise<string[]> {
  const { actor } = context;
  const held = await context.db
    .select()
    .from(roleGrants)
    .where(ofCustomer(context, roleGrants, anyOf(roleGrants.personId, [...personIds, actor.personId])));
  if (held.some((grant) => grant.personId === actor.personId && grant.role === actor.role && grant.main)) return [];

  const { accessCodes } = await currentCustomer(context);
  const lacked = allPermissions(context.services).filter(
    ({ id, accessCode }) => accessCodes.includes(accessCode) && !actor.permissions.has(id),
  );
  const { scope } = actor;
  // A team may span companies, so a manager's grant, which lists none, counts as reaching them all.
  const reachesFurther = ({ companyIds }: Grant): boolean =>
    scope.kind !== 'customer' &&
    !(scope.kind === 'companies' && companyIds?.every((id) => scope.companyIds.includes(id)));
  return held
    .filter((grant) => grant.personId !== actor.personId)
    .filter((grant) => grant.main || reachesFurther(grant) || lacked.some((permission) => grants(grant, permission)))
    .map((grant) => grant.personId);
}
