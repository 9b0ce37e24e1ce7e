import { sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { contracts, workers } from '../../../workers/server/tables.ts';
import type { Tag } from '../../catalogue.ts';
import { contractsOf, join } from '../joins.ts';
import { type GroupRow, pageOfGroups } from '../page-of-rows.ts';
import { type Disclosure, hideSmallGroups } from '../small-groups.ts';
import { percentOf, select, sourceOf, total } from '../source.ts';
import { endsBetween, type Span } from '../span.ts';
import { type ByCompany, byMonthAndCompany, named, needs, raceGroup, sexGroup } from './groups.ts';

/** The first group of each is the one charted. */
const groups = {
  sex: ['female', 'male', 'sexUnknown'],
  race: ['blackOrBrown', 'white', 'yellow', 'indigenous', 'raceUnknown'],
  disability: ['withDisability', 'withoutDisability'],
} as const satisfies Record<string, readonly Tag[]>;
type Trait = keyof typeof groups;
const traits = Object.keys(groups) as Trait[];

type Cohort = Record<Trait, Tag> & { company: string; ends: number; people: number };

/** People and not contracts, so that someone with two cannot make a group look larger. */
async function tally(context: ActorContext, span: Span): Promise<ByCompany<Cohort>[]> {
  const cohorts = await select<Cohort>(
    context,
    sql`select staff.company, staff.ends, ${sexGroup} as sex, ${raceGroup} as race,
        case when ${workers.disability} then 'withDisability' else 'withoutDisability' end as disability,
        count(*)::int as people
      from (
        select ${contracts.companyId} as company, ${contracts.workerId} as worker,
          bit_or(${endsBetween(span, contracts.admissionDate, contracts.terminationDate)}) as ends
        from ${contracts} where ${contractsOf(context, span)} group by 1, 2
      ) as staff ${join(context, workers, sql`staff.worker`)}
      group by 1, 2, 3, 4, 5`,
  );
  return byMonthAndCompany(span, cohorts);
}

function disclose(cohorts: readonly Cohort[], trait: Trait): Disclosure<Tag> {
  const counts = new Map<Tag, number>(groups[trait].map((group) => [group, 0]));
  for (const cohort of cohorts) counts.set(cohort[trait], (counts.get(cohort[trait]) ?? 0) + cohort.people);
  return hideSmallGroups<Tag>(counts, groups[trait][0]);
}

/** Among the people of the companies where the group shows, less those who gave no answer, unless they are hidden. */
function shareOf(month: ByCompany<Cohort> | undefined, trait: Trait): { share: number | null; base: number } {
  const showing = [...(month?.values() ?? [])].flatMap((cohorts) => {
    const { shown } = disclose(cohorts, trait);
    const members = shown.get(groups[trait][0]);
    const unknown = shown.get('sexUnknown') ?? shown.get('raceUnknown') ?? 0;
    return members === undefined ? [] : { members, base: total(cohorts, 'people') - unknown };
  });
  const base = total(showing, 'base');
  return { share: percentOf(total(showing, 'members'), base), base };
}

export const diversity = sourceOf(tally, [
  {
    id: 'diversity',
    needs,
    figures([month]) {
      const [sex, race, disability] = [shareOf(month, 'sex'), shareOf(month, 'race'), shareOf(month, 'disability')];
      return {
        womenShare: sex.share,
        blackShare: race.share,
        disabilityShare: disability.share,
        sexBase: sex.base,
        raceBase: race.base,
        disabilityBase: disability.base,
      };
    },
    async rows(context, span, page) {
      const [month] = await tally(context, span);
      const rows = (await named(context, month)).flatMap(({ id, name, cohorts }) =>
        traits.flatMap((trait): GroupRow[] => {
          const { shown, hidden } = disclose(cohorts, trait);
          const counts: [Tag, number][] = [...shown, [`${trait}Hidden`, hidden]];
          return counts
            .filter(([, people]) => people > 0)
            .map(([tag, people]) => ({ id: `${id}:${tag}`, name, tag, values: { people } }));
        }),
      );
      return pageOfGroups(rows, page);
    },
  },
]);
