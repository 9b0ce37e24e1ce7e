import { and, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { workerPermissions } from '../../../workers/schemas.ts';
import { inForce } from '../../../workers/server/index.ts';
import { contracts } from '../../../workers/server/tables.ts';
import { contractsOf, joinNames, workerNames } from '../joins.ts';
import { pageOfRows } from '../page-of-rows.ts';
import { percentOf, select, sourceOf, total } from '../source.ts';
import { endsBetween, hasEnd, placeOf, type Span } from '../span.ts';

const { id, workerId, companyId, admissionDate, terminationDate, terminationReason } = contracts;

// A transfer between companies ends one contract and begins another, and nobody came or left.
const leftOn = sql`case when ${terminationReason} is distinct from 'company-transfer' then ${terminationDate} end`;
const hiredOn = ({ customerId }: ActorContext): SQL => sql`case when (${workerId}, ${admissionDate}) not in (
    select earlier.worker_id, earlier.termination_date + 1 from ${contracts} earlier
    where earlier.customer_id = ${customerId} and earlier.termination_reason = 'company-transfer'
      and earlier.termination_date is not null
  ) then ${admissionDate} end`;

type Month = Record<'opening' | 'closing' | 'hires' | 'leavers', number>;

async function tally(context: ActorContext, span: Span): Promise<Month[]> {
  const cohorts = await select<{ ends: number; hired: number | null; gone: number | null; size: number }>(
    context,
    sql`select ${endsBetween(span, admissionDate, terminationDate)} as ends,
        ${placeOf(span, hiredOn(context))} as hired, ${placeOf(span, leftOn)} as gone, count(*)::int as size
      from ${contracts} where ${contractsOf(context, span)} group by 1, 2, 3`,
  );
  const count = (test: (cohort: (typeof cohorts)[number]) => boolean): number => total(cohorts.filter(test), 'size');
  return span.periods.map((_period, at) => ({
    opening: count(({ ends }) => hasEnd(ends, at)),
    closing: count(({ ends }) => hasEnd(ends, at + 1)),
    hires: count(({ hired }) => hired === at + 1),
    leavers: count(({ gone }) => gone === at + 1),
  }));
}

export const workforce = sourceOf(tally, [
  {
    id: 'headcount',
    needs: [workerPermissions.view],
    figures: (months) => ({ headcount: total(months, 'closing') }),
    rows: (context, span, page) =>
      pageOfRows(context, page, {
        ...workerNames,
        id,
        recordId: workerId,
        day: admissionDate,
        from: sql`${contracts} ${joinNames(context, workerId, companyId)}`,
        where: and(contractsOf(context, span), inForce(span.lastDay, span.lastDay)),
      }),
  },
  {
    id: 'turnover',
    needs: [workerPermissions.view],
    figures(months) {
      const [hires, leavers] = [total(months, 'hires'), total(months, 'leavers')];
      const average = (total(months, 'opening') + total(months, 'closing')) / 2 / months.length;
      const averageHeadcount = Math.round(average * 10) / 10;
      return { turnover: percentOf((hires + leavers) / 2, average), hires, leavers, averageHeadcount };
    },
    rows: (context, span, page) =>
      pageOfRows(context, page, {
        ...workerNames,
        id: sql`${id}::text || ':' || movement.tag`,
        recordId: workerId,
        tag: sql`movement.tag`,
        day: sql`movement.day`,
        from: sql`${contracts} ${joinNames(context, workerId, companyId)}
          cross join lateral (values ('hire', ${hiredOn(context)}), ('leaver', ${leftOn})) as movement (tag, day)`,
        where: and(contractsOf(context, span), sql`movement.day between ${span.firstDay} and ${span.lastDay}`),
      }),
  },
]);
