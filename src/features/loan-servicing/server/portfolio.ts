import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { daysBetween } from '../../../rules/loans/dates.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import { openStates } from '../../boletos/schemas.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { loanCode } from '../../loans/schemas/states.ts';
import { openOf } from '../../loans/server/index.ts';
import { loanInstalments, loans } from '../../loans/server/tables.ts';
import {
  type accountFilters,
  accountShape,
  accountsQuery,
  pendingInstalmentShape,
  pendingQuery,
  portfolioShape,
  servicingPermissions,
} from '../schemas.ts';
import {
  figuresOf,
  inReach,
  itsMember,
  itsPartner,
  matchesSearch,
  presentAccount,
  selectAccounts,
} from './find-account.ts';
import { itsBoleto } from './rework.ts';
import { isInArrears, itsLoan } from './standing.ts';
import { loanCollections, memberTerminations } from './tables.ts';

function inState(association: ActorContext, state: (typeof accountFilters)[number] | undefined): SQL | undefined {
  const { arrears, owedBack } = figuresOf(association);
  if (state === 'arrears') return sql`${arrears} > 0`;
  if (state === 'owed-back') return sql`${owedBack} <> 0`;
  if (state === 'terminated') return and(eq(loans.stage, 'running'), isNotNull(memberTerminations.endedOn));
  if (state === 'charged') {
    const open = ofCustomer(
      association,
      loanCollections,
      eq(loanCollections.loanId, loans.id),
      anyOf(boletos.state, openStates),
    );
    return sql`exists (select from ${loanCollections} join ${boletos} on ${itsBoleto(association)} where ${open})`;
  }
  return state && eq(loans.stage, state);
}

export const listAccountsRoute = route({
  method: 'GET',
  path: '/loan-accounts',
  summary: 'The loans that were paid out, newest first, with what each has open',
  access: servicingPermissions.portfolio,
  query: accountsQuery,
  response: pageOf(accountShape),
  async handle(context, { query }) {
    const filters = and(inReach(context), inState(context, query.state), matchesSearch(query.search));
    const page = await readPage(context, query, [[loans.number, 'desc']], ({ cursor, after }) =>
      selectAccounts(context, and(filters, after), cursor),
    );
    return mapPage(page, presentAccount);
  },
});

const oldestFirst: Order = [
  [loanInstalments.dueOn, 'asc'],
  [loanInstalments.id, 'asc'],
];

export const listPendingRoute = route({
  method: 'GET',
  path: '/pending-instalments',
  summary: 'Instalments that payroll left open or that are past due, oldest first',
  access: servicingPermissions.portfolio,
  query: pendingQuery,
  response: pageOf(pendingInstalmentShape),
  async handle(context, { query }) {
    const filters = and(inReach(context), isInArrears(context), matchesSearch(query.search));
    const names = { memberName: memberships.name, companyName: associationPartners.companyName };
    const page = await readPage(context, query, oldestFirst, ({ cursor, after }) =>
      context.db
        .select({ cursor, instalment: loanInstalments, loanNumber: loans.number, ...names })
        .from(loanInstalments)
        .innerJoin(loans, itsLoan(context))
        .innerJoin(memberships, itsMember(context))
        .innerJoin(associationPartners, itsPartner(context))
        .where(ofCustomer(context, loanInstalments, filters, after))
        .$dynamic(),
    );
    return mapPage(page, ({ instalment, loanNumber, memberName, companyName }) => ({
      ...{ ...instalment, memberName, companyName, code: loanCode(loanNumber), open: openOf(instalment) },
      daysLate: Math.max(0, daysBetween(instalment.dueOn, dayOf(context.now))),
    }));
  },
});

export async function portfolioOf(association: ActorContext): Promise<z.output<typeof portfolioShape>> {
  const { open, arrears, owedBack } = figuresOf(association);
  const each = association.db
    .select({ stage: loans.stage, open: open.as('open'), arrears: arrears.as('arrears'), back: owedBack.as('back') })
    .from(loans)
    .innerJoin(memberships, itsMember(association))
    .where(ofCustomer(association, loans, inReach(association)))
    .as('accounts');
  const total = (value: SQL, where: SQL): SQL<number> =>
    sql`coalesce(sum(${value}) filter (where ${where}), 0)`.mapWith(Number);
  const [one, running] = [sql`1`, eq(each.stage, 'running')];
  const [figures] = await association.db
    .select({
      runningLoans: total(one, running),
      open: total(sql`${each.open}`, running),
      arrears: total(sql`${each.arrears}`, running),
      loansInArrears: total(one, sql`${each.arrears} > 0`),
      owedBack: total(sql`${each.back}`, sql`${each.back} > 0`),
      loansOwedBack: total(one, sql`${each.back} <> 0`),
    })
    .from(each);
  return found(figures);
}

export const portfolioRoute = route({
  method: 'GET',
  path: '/loan-portfolio',
  summary: 'What is lent, what is in arrears, and what is owed back to members',
  access: servicingPermissions.portfolio,
  response: portfolioShape,
  handle: portfolioOf,
});
