import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { type ReportDataset, reportDatasets } from '../../reports/server/index.ts';
import type { Run, UsedRights } from './tables.ts';

/** Notes each permission that was asked about and held, so that no dataset has to list those that shape its rows. */
class WatchedPermissions extends Set<string> {
  readonly confirmed = new Set<string>();

  override has(id: string): boolean {
    const held = super.has(id);
    if (held) this.confirmed.add(id);
    return held;
  }
}

type Limits = Omit<UsedRights, 'permissions'>;

async function limitsOf(context: ActorContext, dataset: ReportDataset): Promise<Limits> {
  const { scope } = context.actor;
  const team =
    scope.kind === 'team'
      ? await context.db.execute<{ id: string }>(sql`select distinct id from (${scope.contractIds}) as members(id)`)
      : null;
  return {
    companyIds: scope.kind === 'companies' ? scope.companyIds : null,
    contractIds: team?.rows.map(({ id }) => id) ?? null,
    reach: (await dataset.reach?.(context)) ?? null,
  };
}

/** The same actor, and afterwards the rights that were used in their name. */
export function watched(context: ActorContext): {
  context: ActorContext;
  used(dataset: ReportDataset): Promise<UsedRights>;
} {
  const permissions = new WatchedPermissions(context.actor.permissions);
  return {
    context: { ...context, actor: { ...context.actor, permissions } },
    used: async (dataset) => ({ permissions: [...permissions.confirmed], ...(await limitsOf(context, dataset)) }),
  };
}

function covers(held: string[] | null, used: string[] | null): boolean {
  const within = new Set(held);
  return held === null || (used?.every((id) => within.has(id)) ?? false);
}

/** Tells whether the actor still holds all that a file was made with. It asks the database once for each dataset. */
export function rightsChecker(context: ActorContext): (run: Pick<Run, 'rights' | 'definition'>) => Promise<boolean> {
  const known = new Map<string, Limits>();
  return async ({ rights, definition }) => {
    const dataset = reportDatasets.in(context.services).find(({ id }) => id === definition.datasetId);
    if (!rights || !dataset || !rights.permissions.every((id) => context.actor.permissions.has(id))) return false;
    const held = known.get(dataset.id) ?? (await limitsOf(context, dataset));
    known.set(dataset.id, held);
    return (['companyIds', 'contractIds', 'reach'] as const).every((limit) => covers(held[limit], rights[limit]));
  };
}
