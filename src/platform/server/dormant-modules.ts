import type { Role } from '../shared/roles.ts';
import type { Context } from './context.ts';
import { Slot } from './feature.ts';

/** A module that stays out of a role's menu until it has begun to be used. It closes no route. */
export interface DormantModule {
  /** What a menu entry's `onceUsed` names. Offered for several roles, it wakes as soon as one of them finds it in use. */
  id: string;
  role: Role;
  /** `personId` is whose menu it is: during a visit, the person visited. It runs on every `/me`, so keep it cheap. */
  isInUse(context: Context, personId: string): Promise<boolean>;
}

export const dormantModules = new Slot<DormantModule>();

export async function dormantFor(
  context: Context,
  personId: string,
  profiles: readonly { role: Role }[],
): Promise<string[]> {
  const inUse = new Map<string, boolean>();
  for (const { id, role, isInUse } of dormantModules.in(context.services))
    if (!inUse.get(id) && profiles.some((profile) => profile.role === role))
      inUse.set(id, await isInUse(context, personId));
  return [...inUse].flatMap(([id, used]) => (used ? [] : id));
}
