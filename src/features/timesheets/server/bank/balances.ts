import { and, count, eq, gt, lte, notExists, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { may } from '../../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../../platform/server/context.ts';
import { ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../../platform/server/database/page.ts';
import { route } from '../../../../platform/server/http/route.ts';
import { type Page, type PageQuery, pageOf } from '../../../../platform/shared/paging.ts';
import { addDays, dayOf } from '../../../../rules/calendar.ts';
import { companies } from '../../../companies/server/tables.ts';
import { people } from '../../../identity/server/tables.ts';
import { notEnded } from '../../../workers/server/index.ts';
import { contracts } from '../../../workers/server/tables.ts';
import { type BankBalance, type BankStanding, bankBalanceShape, banksQuery, soonDays } from '../../bank-schemas.ts';
import { type TimesheetFilters, timesheetPermissions } from '../../schemas.ts';
import {
  companyFields,
  isRecalculating,
  itsCompany,
  itsContract,
  itsPerson,
  matchingTimesheets,
  workerFields,
} from '../select-timesheets.ts';
import { timesheets } from '../tables.ts';

const later = alias(timesheets, 'later');
export const balance = sql`(${timesheets.bank} ->> 'current')::int`;
export const soonEnds = ({ now }: Context): string => addDays(dayOf(now), soonDays);

/** A contract's balance is that of its latest timesheet. */
export function isLatest(context: Context): SQL {
  const follows = and(eq(later.contractId, timesheets.contractId), gt(later.period, timesheets.period));
  return notExists(
    context.db
      .select({ id: later.id })
      .from(later)
      .where(ofCustomer(context, later, follows)),
  );
}

export const isRunning = (context: Context): SQL | undefined =>
  and(eq(timesheets.hasBank, true), notEnded(dayOf(context.now)));

function stands(context: Context, standing: BankStanding): SQL {
  if (standing === 'expiring') return lte(timesheets.nextExpiry, soonEnds(context));
  return standing === 'credit' ? sql`${balance} > 0` : sql`${balance} < 0`;
}

export async function readBalances(
  context: ActorContext,
  query: PageQuery & TimesheetFilters,
  ...conditions: (SQL | undefined)[]
): Promise<Page<BankBalance>> {
  const { contractId, bank, lots, nextExpiry } = timesheets;
  const fields = { id: contractId, bank, lots, nextExpiry, worker: workerFields, company: companyFields };
  const page = await readPage(
    context,
    query,
    [
      [people.foldedName, 'asc'],
      [contractId, 'asc'],
    ],
    ({ cursor, after }) =>
      context.db
        .select({ cursor, ...fields, recalculating: isRecalculating })
        .from(timesheets)
        .innerJoin(people, itsPerson)
        .innerJoin(contracts, itsContract)
        .innerJoin(companies, itsCompany)
        .where(and(matchingTimesheets(context, query), isLatest(context), ...conditions, after))
        .$dynamic(),
  );
  const { actor } = context;
  const soon = soonEnds(context);
  return mapPage(page, (row) => ({
    ...row,
    balance: row.bank.current,
    expiring: row.lots.reduce((sum, { expiresOn, minutes }) => (expiresOn <= soon ? sum + minutes : sum), 0),
    can: { enter: may(actor, timesheetPermissions.editBank) && row.worker.id !== actor.personId },
  }));
}

/** `credit` and `debit` are minutes; the others count contracts. */
export async function sumBalances(
  context: ActorContext,
  place: TimesheetFilters,
): Promise<Record<'workers' | BankStanding, number>> {
  const [sums] = await context.db
    .select({
      workers: count(),
      credit: sql<number>`coalesce(sum(greatest(${balance}, 0)), 0)::int`,
      debit: sql<number>`coalesce(sum(greatest(-${balance}, 0)), 0)::int`,
      expiring: sql<number>`(count(*) filter (where ${stands(context, 'expiring')}))::int`,
    })
    .from(timesheets)
    .innerJoin(contracts, itsContract)
    .where(and(matchingTimesheets(context, place), isLatest(context), isRunning(context)));
  return sums ?? { workers: 0, credit: 0, debit: 0, expiring: 0 };
}

export const listBalancesRoute = route({
  method: 'GET',
  path: '/hour-banks',
  summary: "Each current contract's balance in the bank of hours, and what expires within 30 days",
  access: timesheetPermissions.follow,
  query: banksQuery,
  response: pageOf(bankBalanceShape),
  handle: (context, { query }) =>
    readBalances(context, query, isRunning(context), query.standing && stands(context, query.standing)),
});
