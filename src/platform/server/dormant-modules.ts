import type { AccessCode } from '../shared/permission.ts';
import type { Role } from '../shared/roles.ts';
import type { Context } from './context.ts';
import { Slot } from './feature.ts';

/** A module that stays out of a role's menu until the portal has begun to use it. It closes no route. */
export interface DormantModule {
  accessCode: AccessCode;
  role: Role;
  isInUse(context: Context): Promise<boolean>;
}

export const dormantModules = new Slot<DormantModule>();

export async function dormantFor(context: Context, profiles: readonly { role: Role }[]): Promise<AccessCode[]> {
  const dormant: AccessCode[] = [];
  for (const { accessCode, role, isInUse } of dormantModules.in(context.services))
    if (profiles.some((profile) => profile.role === role) && !(await isInUse(context))) dormant.push(accessCode);
  return dormant;
}
