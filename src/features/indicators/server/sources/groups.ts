import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { companies } from '../../../companies/server/tables.ts';
import { workerPermissions } from '../../../workers/schemas.ts';
import { workers } from '../../../workers/server/tables.ts';
import { hasEnd, type Span } from '../span.ts';

// Groups are hidden company by company, and a figure for several companies adds up only what each would show alone.
// Otherwise all of them less one would give away the small groups of that one.

export const needs = [workerPermissions.view, workerPermissions.sensitive];

export const sexGroup = sql`coalesce(${workers.sex}, 'sexUnknown')`;

/** Only the worker's own declaration counts. Black and brown go together, as Brazilian statistics have them. */
export const raceGroup = sql`case
  when ${workers.raceDeclaredAt} is null or ${workers.race} = 'not-informed' then 'raceUnknown'
  when ${workers.race} in ('black', 'brown') then 'blackOrBrown'
  else coalesce(${workers.race}, 'raceUnknown') end`;

/** Each company's cohorts at the end of one month, by the company's id. */
export type ByCompany<Cohort> = Map<string, Cohort[]>;

export function byMonthAndCompany<Cohort extends { company: string; ends: number }>(
  { periods }: Span,
  cohorts: readonly Cohort[],
): ByCompany<Cohort>[] {
  return periods.map((_period, at) => {
    const month: ByCompany<Cohort> = new Map();
    for (const cohort of cohorts) {
      if (!hasEnd(cohort.ends, at + 1)) continue;
      const others = month.get(cohort.company);
      if (others) others.push(cohort);
      else month.set(cohort.company, [cohort]);
    }
    return month;
  });
}

/** By name. */
export async function named<Cohort>(
  context: ActorContext,
  month: ByCompany<Cohort> = new Map(),
): Promise<{ id: string; name: string; cohorts: Cohort[] }[]> {
  const rows = await context.db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(ofCustomer(context, companies, anyOf(companies.id, month.keys())))
    .orderBy(companies.name, companies.id);
  return rows.map((company) => ({ ...company, cohorts: month.get(company.id) ?? [] }));
}
