import { type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { defaultTimeZone } from '../../../rules/calendar.ts';
import { type DeletionState, recoveryDays } from '../schemas.ts';
import { deletions, legalHolds, retentionSettings } from './tables.ts';

const day = 24 * 60 * 60_000;

export const deadlineAfter = (deletedAt: Date): Date => new Date(deletedAt.getTime() + recoveryDays * day);
export const daysUntil = (deadline: Date, now: Date): number => Math.ceil((deadline.getTime() - now.getTime()) / day);

/** What a customer has decided about purging. */
export interface Policy {
  years: number | null;
  held: boolean;
}

export async function policyOf(context: Context): Promise<Policy> {
  const [settings] = await context.db.select().from(retentionSettings).where(ofCustomer(context, retentionSettings));
  const holds = await context.db.$count(legalHolds, ofCustomer(context, legalHolds));
  return { years: settings?.years ?? null, held: holds > 0 };
}

export function retainedUntil(
  { retainedFromYear, keptThroughYear }: Pick<typeof deletions.$inferSelect, 'retainedFromYear' | 'keptThroughYear'>,
  { years }: Policy,
): string | null {
  if (retainedFromYear === null || years === null) return null;
  return `${Math.max(retainedFromYear + years, keptThroughYear ?? 0)}-12-31`;
}

/** When a deletion may be purged, legal holds aside. Null while its retention has no end. */
export function purgeableAt({ years }: Policy): SQL<Date | null> {
  const { retainedFromYear, keptThroughYear, recoverableUntil } = deletions;
  const retentionEnds =
    years === null
      ? sql`null::timestamptz`
      : sql`greatest(${recoverableUntil}, make_timestamptz(greatest(${retainedFromYear} + ${years}::int, ${keptThroughYear}) + 1, 1, 1, 0, 0, 0, ${defaultTimeZone}))`;
  return sql`(case when ${retainedFromYear} is null then ${recoverableUntil} else ${retentionEnds} end)`;
}

export function stateAt(now: Date, policy: Policy): SQL<DeletionState> {
  const at = sql`${now.toISOString()}::timestamptz`;
  return sql`(case
    when ${deletions.standing} <> 'kept' then ${deletions.standing}
    when ${deletions.recoverableUntil} > ${at} then 'recoverable'
    when not ${policy.held}::boolean and ${purgeableAt(policy)} <= ${at} then 'expired'
    else 'sealed' end)`;
}
