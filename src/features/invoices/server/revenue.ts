import { and, between, count, eq, ne, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf, firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import { invoicePermissions, revenueShape } from '../schemas.ts';
import { isOverdue } from './invoice.ts';
import { lastMonthOf } from './run.ts';
import { invoicePayments, invoices } from './tables.ts';

const totalOf = (amount: SQL): SQL<number> => sql`coalesce(sum(${amount}), 0)`.mapWith(Number);

async function figureOf(
  context: Context,
  amount: SQL,
  where: SQL | undefined,
): Promise<{ count: number; amount: number }> {
  const [figure] = await context.db
    .select({ count: count(), amount: totalOf(amount) })
    .from(invoices)
    .where(ofCustomer(context, invoices, where));
  return found(figure);
}

export const revenueRoute = route({
  method: 'GET',
  path: '/revenue',
  summary: 'What was billed for last month, what came in this month, and what is owed',
  access: invoicePermissions.view,
  response: revenueShape,
  async handle(context) {
    const [lastMonth, month] = [lastMonthOf(context.now), dayOf(context.now).slice(0, 7)];
    const owed = sql`${invoices.total} - ${invoices.paidAmount}`;
    const ofLastMonth = and(eq(invoices.period, lastMonth), ne(invoices.state, 'cancelled'));
    const [received] = await context.db
      .select({ amount: totalOf(sql`${invoicePayments.amount}`) })
      .from(invoicePayments)
      .where(
        ofCustomer(context, invoicePayments, between(invoicePayments.paidOn, firstDayOf(month), lastDayOf(month))),
      );
    return {
      billed: { ...(await figureOf(context, sql`${invoices.total}`, ofLastMonth)), period: lastMonth },
      received: { ...found(received), period: month },
      open: await figureOf(context, owed, eq(invoices.state, 'open')),
      overdue: await figureOf(context, owed, isOverdue(context)),
    };
  },
});
