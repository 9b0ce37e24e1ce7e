import type { Permission } from '../shared/permission.ts';
import type { ActorContext } from './context.ts';
import { Slot } from './feature.ts';

/** How many things of one sort wait for the actor. Start pages show those whose permission the actor holds. */
export interface WaitingCount {
  id: string;
  permission: Permission;
  count(context: ActorContext): Promise<number>;
}

export const waitingCounts = new Slot<WaitingCount>();
