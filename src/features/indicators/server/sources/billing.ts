import { ne, type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../../platform/server/database/conditions.ts';
import { invoicePermissions } from '../../../invoices/schemas.ts';
import { invoices } from '../../../invoices/server/tables.ts';
import { pageOfRows } from '../page-of-rows.ts';
import { selectByMonth, sourceOf, total } from '../source.ts';
import type { Span } from '../span.ts';

const within = (context: ActorContext, { periods }: Span): SQL =>
  ofCustomer(context, invoices, anyOf(invoices.period, periods), ne(invoices.state, 'cancelled'));

type Month = Record<'billed' | 'paid' | 'issued', number>;

function tally(context: ActorContext, span: Span): Promise<Partial<Month>[]> {
  return selectByMonth<Month>(
    context,
    span,
    sql`select ${invoices.period} as period, sum(${invoices.total})::float8 as billed,
        sum(${invoices.paidAmount})::float8 as paid, count(*)::int as issued
      from ${invoices} where ${within(context, span)} group by 1`,
  );
}

export const billing = sourceOf(tally, [
  {
    id: 'billing',
    needs: [invoicePermissions.view],
    figures: (months) => ({
      billed: total(months, 'billed'),
      paid: total(months, 'paid'),
      invoices: total(months, 'issued'),
    }),
    rows: (context, span, page) =>
      pageOfRows(context, page, {
        id: invoices.id,
        name: invoices.customerName,
        foldedName: invoices.foldedWords,
        day: invoices.issuedOn,
        values: { billed: invoices.total, paid: invoices.paidAmount },
        weight: invoices.total,
        from: sql`${invoices}`,
        where: within(context, span),
      }),
  },
]);
