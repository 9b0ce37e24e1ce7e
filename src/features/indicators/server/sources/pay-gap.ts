import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { contracts, contractTerms, workers } from '../../../workers/server/tables.ts';
import { smallestGroup, type Tag } from '../../catalogue.ts';
import { contractsOf, join } from '../joins.ts';
import { pageOfGroups } from '../page-of-rows.ts';
import { percentOf, select, sourceOf, total, type Values } from '../source.ts';
import { endsBetween, type Span } from '../span.ts';
import { type ByCompany, byMonthAndCompany, named, needs, raceGroup, sexGroup } from './groups.ts';

type Cohort = { company: string; sex: Tag; race: Tag } & Record<'ends' | 'pay' | 'salaries' | 'people', number>;

async function tally(context: ActorContext, span: Span): Promise<ByCompany<Cohort>[]> {
  const { contractId, validFrom, salary } = contractTerms;
  const first = sql`greatest(${contracts.admissionDate}, terms.first_day)`;
  const last = sql`least(${contracts.terminationDate}, terms.last_day)`;
  // Days before a contract's first terms read as those terms. People are counted apart, since one may have two contracts.
  const cohorts = await select<Cohort>(
    context,
    sql`with paid as (
        select ${contracts.companyId} as company, ${contracts.workerId} as worker, ${sexGroup} as sex,
          ${raceGroup} as race, terms.salary, ${endsBetween(span, first, last)} as ends
        from (
          select ${contractId} as contract, ${salary} as salary,
            case when row_number() over own > 1 then ${validFrom} end as first_day,
            lead(${validFrom}) over own - 1 as last_day
          from ${contractTerms} where ${ofCustomer(context, contractTerms)}
          window own as (partition by ${contractId} order by ${validFrom})
        ) as terms ${join(context, contracts, sql`terms.contract`)} ${join(context, workers, contracts.workerId)}
        where ${contractsOf(context, span)} and terms.salary > 0
      )
      select company, sex, race, ends, sum(salary)::float8 as pay, count(*)::int as salaries, 0 as people
      from paid group by 1, 2, 3, 4
      union all
      select company, sex, race, ends, 0, 0, count(*)::int
      from (select company, sex, race, bit_or(ends) as ends from paid group by worker, 1, 2, 3) as staff
      group by 1, 2, 3, 4`,
  );
  return byMonthAndCompany(span, cohorts);
}

/** How much less `group` earns than `reference`, over the companies that have enough people of both. */
function gapOf(companies: readonly Cohort[][], trait: 'sex' | 'race', group: Tag, reference: Tag): number | null {
  const among = (cohorts: Cohort[], tag: Tag): Cohort[] => cohorts.filter((cohort) => cohort[trait] === tag);
  const counted = companies
    .filter((cohorts) => [group, reference].every((tag) => total(among(cohorts, tag), 'people') >= smallestGroup))
    .flat();
  if (counted.length === 0) return null;
  const meanOf = (tag: Tag): number => total(among(counted, tag), 'pay') / total(among(counted, tag), 'salaries');
  return percentOf(meanOf(reference) - meanOf(group), meanOf(reference));
}

/** Only ratios go out: the pay of both sexes less that of the large racial groups would be a small group's pay. */
const gapsOf = (companies: readonly Cohort[][]): Values => ({
  sexGap: gapOf(companies, 'sex', 'female', 'male'),
  raceGap: gapOf(companies, 'race', 'blackOrBrown', 'white'),
});

export const payGap = sourceOf(tally, [
  {
    id: 'pay-gap',
    needs,
    figures: ([month]) => gapsOf([...(month?.values() ?? [])]),
    async rows(context, span, page) {
      const [month] = await tally(context, span);
      const companies = await named(context, month);
      return pageOfGroups(
        companies.map(({ id, name, cohorts }) => ({ id, name, tag: null, values: gapsOf([cohorts]) })),
        page,
      );
    },
  },
]);
