import { eq, ne } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { differencesOf } from '../../../rules/billing/differences.ts';
import { firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import type { ServiceContract } from '../../service-contracts/server/index.ts';
import { selectInvoices } from './invoice.ts';
import { planLines, totalOf } from './meter.ts';
import { invoices, type Line } from './tables.ts';

/**
 * An adjustment counts from its own day, however late its index comes out or somebody confirms it. So each invoiced month
 * is priced again, on the count that it had, against all that live invoices charge for it. Nothing is marked as billed,
 * which keeps the sum right through any cancelling and reissuing.
 */
export async function unbilledDifferences(
  operator: Context,
  { id, timeline }: ServiceContract,
  otherLines: Line[],
): Promise<Line[]> {
  if (!timeline.changes.some(({ kind }) => kind === 'adjustment')) return [];
  const live = await selectInvoices(operator, eq(invoices.serviceContractId, id), ne(invoices.state, 'cancelled'));

  const charges = new Map<string, number>();
  for (const { period, lines } of live)
    for (const line of lines) {
      const month = line.kind === 'difference' ? line.period : line.kind === 'plan' && period;
      if (month) charges.set(month, (charges.get(month) ?? 0) + line.amount);
    }
  const months = [...charges.keys()].toSorted().map((period) => {
    const invoice = live.find((one) => one.period === period);
    const cost = invoice ? totalOf(planLines(timeline, period, invoice.activeWorkers)) : 0;
    return { period, cost, charged: charges.get(period) ?? 0 };
  });
  return differencesOf(months, totalOf(otherLines)).map((difference) => ({
    kind: 'difference',
    from: firstDayOf(difference.period),
    to: lastDayOf(difference.period),
    ...difference,
  }));
}
