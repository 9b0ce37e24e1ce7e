import { and, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { anyOf, equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import type { TimeTotals } from '../../../../rules/time/figures.ts';
import { timesheetPermissions } from '../../../timesheets/schemas.ts';
import { timesheetsInScope } from '../../../timesheets/server/index.ts';
import { timesheets } from '../../../timesheets/server/tables.ts';
import { joinNames, workerNames } from '../joins.ts';
import { type Listing, pageOfRows } from '../page-of-rows.ts';
import { percentOf, selectByMonth, sourceOf, total, totalIfAny } from '../source.ts';
import type { Span } from '../span.ts';

const { id, period, personId, companyId } = timesheets;
const minutesOf = (key: keyof TimeTotals): SQL => sql`(${timesheets.totals} -> ${key}::text)::int`;
const overtime = minutesOf('overtimeMinutes');
const bankCredit = minutesOf('bankCredit');
const expected = minutesOf('expected');
const missing = minutesOf('missing');
const excused = minutesOf('excused');

const within = ({ actor }: ActorContext, span: Span): SQL | undefined =>
  and(timesheetsInScope(actor), anyOf(period, span.periods), equalsIfGiven(companyId, span.companyId));

type Month = Record<'overtime' | 'banked' | 'expected' | 'missing' | 'excused', number>;

function tally(context: ActorContext, span: Span): Promise<Partial<Month>[]> {
  return selectByMonth<Month>(
    context,
    span,
    sql`select ${period} as period, sum(${overtime})::float8 as overtime, sum(${bankCredit})::float8 as banked,
        sum(${expected})::float8 as expected, sum(${missing})::float8 as missing, sum(${excused})::float8 as excused
      from ${timesheets} where ${within(context, span)} group by 1`,
  );
}

const listing = (context: ActorContext, span: Span): Listing => ({
  ...workerNames,
  id,
  from: sql`${timesheets} ${joinNames(context, personId, companyId)}`,
  where: within(context, span),
});

export const time = sourceOf(tally, [
  {
    id: 'overtime',
    needs: [timesheetPermissions.follow],
    figures: (months) => ({ overtime: totalIfAny(months, 'overtime'), bankCredit: totalIfAny(months, 'banked') }),
    rows: (context, span, page) =>
      pageOfRows(context, page, { ...listing(context, span), values: { overtime, bankCredit }, weight: overtime }),
  },
  {
    id: 'absenteeism',
    needs: [timesheetPermissions.follow],
    figures: (months) => ({
      absenteeism: percentOf(total(months, 'missing') + total(months, 'excused'), total(months, 'expected')),
      missing: totalIfAny(months, 'missing'),
      excused: totalIfAny(months, 'excused'),
      expected: totalIfAny(months, 'expected'),
    }),
    rows: (context, span, page) =>
      pageOfRows(context, page, {
        ...listing(context, span),
        values: { missing, excused, expected },
        weight: sql`${missing} + ${excused}`,
      }),
  },
]);
