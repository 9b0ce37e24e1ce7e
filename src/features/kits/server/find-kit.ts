import { type AnyColumn, and, eq, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { type Kit, kits } from './tables.ts';

/** The rows for every company, and those of one that the actor reaches. A manager reaches those of their team. */
export function ofReachedCompanies(context: ActorContext, table: { customerId: AnyColumn; companyId: AnyColumn }): SQL {
  const { actor, db } = context;
  const { customerId, companyId } = table;
  const ofTeam = db.select({ id: contracts.companyId }).from(contracts).where(contractsInScope(actor));
  const reached = actor.scope.kind === 'team' ? inArray(companyId, ofTeam) : inScope(actor, { customerId, companyId });
  return ofCustomer(context, table, or(isNull(companyId), reached));
}

export const kitsInScope = (context: ActorContext): SQL => ofReachedCompanies(context, kits);

export async function findKit(context: ActorContext, id: string): Promise<Kit> {
  const [kit] = await context.db
    .select()
    .from(kits)
    .where(and(kitsInScope(context), eq(kits.id, id)));
  return found(kit);
}

/** HR limited to some companies uses a kit that is for all of them, and cannot change it. */
export const looksAfter = ({ scope }: Actor, { companyId }: Pick<Kit, 'companyId'>): boolean =>
  companyId !== null || scope.kind === 'customer';
