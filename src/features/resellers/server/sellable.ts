import type { ActorContext } from '../../../platform/server/context.ts';
import type { Sellable } from '../../plans/server/index.ts';
import { ownReseller } from './own-reseller.ts';

export async function sellableByReseller(context: ActorContext): Promise<Sellable> {
  const { moduleIds = [], planIds = [] } = (await ownReseller(context)) ?? {};
  return { moduleIds, planIds };
}
