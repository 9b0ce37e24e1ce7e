import { type AnyColumn, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { rateOfPercent } from '../../../rules/rate.ts';
import { invoices } from '../../invoices/server/tables.ts';
import { ownResellerIds } from '../../resellers/server/index.ts';
import { commissionPermissions, commissionShape, commissionsQuery, totalsQuery, totalsShape } from '../schemas.ts';
import { employerOf } from './pay.ts';
import { commissions } from './tables.ts';

const inState = { owed: isNull(commissions.paidOn), paid: isNotNull(commissions.paidOn) };

function reached(context: ActorContext, resellerId: string | undefined, ...more: (SQL | undefined)[]): SQL {
  const own =
    context.actor.role === 'ADMIN' ? undefined : sql`${commissions.resellerId} in (${ownResellerIds(context)})`;
  return ofCustomer(context, commissions, own, equalsIfGiven(commissions.resellerId, resellerId), ...more);
}

export const listCommissionsRoute = route({
  method: 'GET',
  path: '/commissions',
  summary: "Commissions, newest first; a reseller's person gets only that reseller's",
  access: commissionPermissions.view,
  query: commissionsQuery,
  response: pageOf(commissionShape),
  async handle(context, { query }) {
    const { customerName, number: invoiceNumber, period } = invoices;
    const filters = [query.state && inState[query.state], equalsIfGiven(period, query.period)];
    const page = await readPage(context, query, [[commissions.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, commission: commissions, customerName, invoiceNumber, period })
        .from(commissions)
        .innerJoin(invoices, ofCustomer(context, invoices, eq(invoices.id, commissions.invoiceId)))
        .where(reached(context, query.resellerId, ...filters, after))
        .$dynamic(),
    );
    const [pays, employer] = [may(context.actor, commissionPermissions.pay), await employerOf(context)];
    return mapPage(page, ({ commission, ...invoice }) => ({
      ...commission,
      ...invoice,
      rate: rateOfPercent((commission.basisPoints / 100).toFixed(2)),
      state: commission.paidOn ? ('paid' as const) : ('owed' as const),
      can: { pay: pays && !commission.paidOn && commission.resellerId !== employer },
    }));
  },
});

const totalOf = (column: AnyColumn, where: SQL = sql`true`): SQL<number> =>
  sql`coalesce(sum(${column}) filter (where ${where}), 0)`.mapWith(Number);

export const commissionTotalsRoute = route({
  method: 'GET',
  path: '/commission-totals',
  summary: 'What commissions were earned on, and how much is owed and paid',
  access: commissionPermissions.view,
  query: totalsQuery,
  response: totalsShape,
  async handle(context, { query }) {
    const { base, amount } = commissions;
    const [totals] = await context.db
      .select({ base: totalOf(base), owed: totalOf(amount, inState.owed), paid: totalOf(amount, inState.paid) })
      .from(commissions)
      .where(reached(context, query.resellerId));
    return found(totals);
  },
});
