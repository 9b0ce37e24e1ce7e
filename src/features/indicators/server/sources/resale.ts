import { between, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { commissionPermissions } from '../../../commissions/schemas.ts';
import { commissions } from '../../../commissions/server/tables.ts';
import { invoices } from '../../../invoices/server/tables.ts';
import { ownResellerIds } from '../../../resellers/server/index.ts';
import { join } from '../joins.ts';
import { type Listing, pageOfRows } from '../page-of-rows.ts';
import { selectByMonth, sourceOf, total } from '../source.ts';
import type { Span } from '../span.ts';

const { id, resellerId, earnedOn, base, amount } = commissions;
const owed = sql`case when ${commissions.paidOn} is null then ${amount} else 0 end`;

function within(context: ActorContext, { firstDay, lastDay }: Span): SQL {
  const own = context.actor.role === 'ADMIN' ? undefined : sql`${resellerId} in (${ownResellerIds(context)})`;
  return ofCustomer(context, commissions, own, between(earnedOn, firstDay, lastDay));
}

type Month = Record<'receipts' | 'earned' | 'owed', number>;

function tally(context: ActorContext, span: Span): Promise<Partial<Month>[]> {
  return selectByMonth<Month>(
    context,
    span,
    sql`select to_char(${earnedOn}, 'YYYY-MM') as period, sum(${base})::float8 as receipts,
        sum(${amount})::float8 as earned, sum(${owed})::float8 as owed
      from ${commissions} where ${within(context, span)} group by 1`,
  );
}

const listing = (context: ActorContext, span: Span): Listing => ({
  id,
  recordId: commissions.invoiceId,
  name: invoices.customerName,
  // The invoice's folded words would reach the cursor, with a tax id that a former reseller may no longer see.
  foldedName: invoices.customerName,
  day: earnedOn,
  weight: base,
  from: sql`${commissions} ${join(context, invoices, commissions.invoiceId)}`,
  where: within(context, span),
});

export const resale = sourceOf(tally, [
  {
    id: 'reseller-receipts',
    needs: [commissionPermissions.view],
    figures: (months) => ({ receipts: total(months, 'receipts') }),
    rows: (context, span, page) => pageOfRows(context, page, { ...listing(context, span), values: { receipts: base } }),
  },
  {
    id: 'commissions',
    needs: [commissionPermissions.view],
    figures: (months) => ({ commissions: total(months, 'earned'), commissionsOwed: total(months, 'owed') }),
    rows: (context, span, page) =>
      pageOfRows(context, page, { ...listing(context, span), values: { commissions: amount, commissionsOwed: owed } }),
  },
]);
