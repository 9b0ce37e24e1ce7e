import { and, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { defaultTimeZone } from '../../../../rules/calendar.ts';
import { accountPermissions } from '../../../customer-accounts/schemas.ts';
import { accountsInScope } from '../../../customer-accounts/server/index.ts';
import { customerAccounts } from '../../../customer-accounts/server/tables.ts';
import { pageOfRows } from '../page-of-rows.ts';
import { percentOf, select, sourceOf, total } from '../source.ts';
import { endsBetween, hasEnd, placeOf, type Span } from '../span.ts';

const { id, name, foldedName, activatedOn, suspendedOn, state } = customerAccounts;

/** A customer that was active before it was given an account signed up then. */
const signedUpOn = sql`least((${customerAccounts.createdAt} at time zone ${defaultTimeZone})::date, ${activatedOn})`;
const activeUntil = sql`case when ${state} = 'suspended' then ${suspendedOn} - 1 end`;
const wasActivated = sql`${activatedOn} is not null`;

type Month = Record<'customers' | 'signUps' | 'activated', number>;

async function tally(context: ActorContext, span: Span): Promise<Month[]> {
  const cohorts = await select<{ ends: number; place: number; accounts: number; activated: number }>(
    context,
    sql`select ${endsBetween(span, activatedOn, activeUntil)} as ends, ${placeOf(span, signedUpOn)} as place,
        count(*)::int as accounts, count(${activatedOn})::int as activated
      from ${customerAccounts} where ${accountsInScope(context)} group by 1, 2`,
  );
  return span.periods.map((_period, at) => {
    const active = cohorts.filter(({ ends }) => hasEnd(ends, at + 1));
    const newcomers = cohorts.filter(({ place }) => place === at + 1);
    return {
      customers: total(active, 'activated'),
      signUps: total(newcomers, 'accounts'),
      activated: total(newcomers, 'activated'),
    };
  });
}

const listing = { id, name, foldedName, from: sql`${customerAccounts}` };

export const accounts = sourceOf(tally, [
  {
    id: 'customers',
    needs: [accountPermissions.view],
    figures: (months) => ({ customers: total(months, 'customers') }),
    rows: (context, { lastDay }, page) =>
      pageOfRows(context, page, {
        ...listing,
        day: activatedOn,
        where: and(
          accountsInScope(context),
          sql`${activatedOn} <= ${lastDay} and coalesce(${activeUntil} >= ${lastDay}, true)`,
        ),
      }),
  },
  {
    id: 'sign-ups',
    needs: [accountPermissions.view],
    figures(months) {
      const [signUps, activated] = [total(months, 'signUps'), total(months, 'activated')];
      return { signUps, activated, conversion: percentOf(activated, signUps) };
    },
    rows: (context, { firstDay, lastDay }, page) =>
      pageOfRows(context, page, {
        ...listing,
        day: signedUpOn,
        tag: sql`case when ${wasActivated} then 'activated' else 'notActivated' end`,
        where: and(accountsInScope(context), sql`${signedUpOn} between ${firstDay} and ${lastDay}`),
      }),
  },
]);
