import { and, eq, ne, notInArray, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { anyOf, equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import { advanceSheetTypes } from '../../../../rules/payslip.ts';
import { visibleTo } from '../../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../../deliveries/server/tables.ts';
import { payslipPermissions } from '../../../payslips/schemas.ts';
import { payslipKind } from '../../../payslips/server/index.ts';
import { join, joinNames, workerNames } from '../joins.ts';
import { type Listing, pageOfRows } from '../page-of-rows.ts';
import { percentOf, selectByMonth, sourceOf, total, totalIfAny } from '../source.ts';
import type { Span } from '../span.ts';

const { id, state, period, personId, companyId } = deliveries;
const earnings = sql`(${deliveries.summary} ->> 'earnings')::bigint`;
const isCost = notInArray(deliveries.variant, advanceSheetTypes);
const wasAsked = ne(state, 'archived');

const published = (context: ActorContext): SQL =>
  sql`${deliveries} ${join(context, deliveryBatches, deliveries.batchId)}`;

function within(context: ActorContext, span: Span): SQL | undefined {
  const ofCompany = equalsIfGiven(companyId, span.companyId);
  return visibleTo(context, payslipKind, eq(deliveries.standing, 'current'), anyOf(period, span.periods), ofCompany);
}

type Month = Record<'earnings' | 'payslips' | 'totalled' | 'asked' | 'agreed' | 'disputed', number | null>;

function tally(context: ActorContext, span: Span): Promise<Partial<Month>[]> {
  return selectByMonth<Month>(
    context,
    span,
    sql`select ${period} as period, (sum(${earnings}) filter (where ${isCost}))::float8 as earnings,
        count(*) filter (where ${isCost})::int as payslips,
        count(${deliveries.summary} ->> 'earnings') filter (where ${isCost})::int as totalled,
        count(*) filter (where ${wasAsked})::int as asked,
        count(*) filter (where ${state} = 'agreed')::int as agreed,
        count(*) filter (where ${state} = 'disputed')::int as disputed
      from ${published(context)} where ${within(context, span)} group by 1`,
  );
}

const listing = (context: ActorContext, span: Span, condition: SQL): Listing => ({
  ...workerNames,
  id,
  from: sql`${published(context)} ${joinNames(context, personId, companyId)}`,
  where: and(within(context, span), condition),
});

export const payslips = sourceOf(tally, [
  {
    id: 'payroll-cost',
    needs: [payslipPermissions.follow, payslipPermissions.view],
    figures: (months) => ({
      earnings: totalIfAny(months, 'earnings'),
      payslips: total(months, 'payslips'),
      withoutTotals: total(months, 'payslips') - total(months, 'totalled'),
    }),
    rows: (context, span, page) =>
      pageOfRows(context, page, { ...listing(context, span, isCost), values: { earnings }, weight: earnings }),
  },
  {
    id: 'confirmation-rate',
    needs: [payslipPermissions.follow],
    figures(months) {
      const [asked, agreed] = [total(months, 'asked'), total(months, 'agreed')];
      return { confirmationRate: percentOf(agreed, asked), agreed, disputed: total(months, 'disputed'), asked };
    },
    rows: (context, span, page) =>
      pageOfRows(context, page, {
        ...listing(context, span, wasAsked),
        tag: state,
        weight: sql`(${state} <> 'agreed')::int`,
      }),
  },
]);
