import { and, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../../platform/server/database/conditions.ts';
import { defaultTimeZone } from '../../../../rules/calendar.ts';
import { visibleToActor } from '../../../approvals/server/index.ts';
import { approvalEvents, approvals } from '../../../approvals/server/tables.ts';
import { requestPermissions } from '../../../requests/schemas.ts';
import { requestApprovals } from '../../../requests/server/index.ts';
import { joinNames, workerNames } from '../joins.ts';
import { pageOfRows } from '../page-of-rows.ts';
import { selectByMonth, sourceOf, total } from '../source.ts';
import type { Span } from '../span.ts';

const { id, createdAt, personId, requesterId, companyId } = approvals;
const filedOn = sql`(${createdAt} at time zone ${defaultTimeZone})::date`;
const waited = sql`round(date_part('epoch', answer.at - ${createdAt}) / 60)`;

/** The first decision of anyone but the two people whose request it is. */
const withAnswers = sql`${approvals} cross join lateral (
    select min(${approvalEvents.at}) as at from ${approvalEvents}
    where ${approvalEvents.customerId} = ${approvals.customerId} and ${approvalEvents.approvalId} = ${id}
      and ${approvalEvents.act} in ('approved', 'sent-back', 'finished', 'cancelled')
      and ${approvalEvents.actorId} not in (${requesterId}, ${personId})
  ) as answer`;

async function within(context: ActorContext, span: Span): Promise<SQL | undefined> {
  return and(
    await visibleToActor(context, requestApprovals),
    equalsIfGiven(companyId, span.companyId),
    sql`${filedOn} between ${span.firstDay} and ${span.lastDay}`,
    sql`(answer.at is not null or ${approvals.state} <> 'cancelled')`,
  );
}

type Month = Record<'minutes' | 'answered' | 'filed', number>;

async function tally(context: ActorContext, span: Span): Promise<Partial<Month>[]> {
  return selectByMonth<Month>(
    context,
    span,
    sql`select to_char(${filedOn}, 'YYYY-MM') as period, coalesce(sum(${waited}), 0) as minutes,
        count(answer.at)::int as answered, count(*)::int as filed
      from ${withAnswers} where ${await within(context, span)} group by 1`,
  );
}

export const answers = sourceOf(tally, [
  {
    id: 'time-to-answer',
    needs: [requestPermissions.follow],
    figures(months) {
      const answered = total(months, 'answered');
      const timeToAnswer = answered === 0 ? null : Math.round(total(months, 'minutes') / answered);
      return { timeToAnswer, answered, unanswered: total(months, 'filed') - answered };
    },
    rows: async (context, span, page) =>
      pageOfRows(context, page, {
        ...workerNames,
        id,
        day: filedOn,
        tag: sql`case when answer.at is null then 'unanswered' else 'answered' end`,
        values: { timeToAnswer: waited },
        weight: waited,
        from: sql`${withAnswers} ${joinNames(context, personId, companyId)}`,
        where: await within(context, span),
      }),
  },
]);
