import { eq, isNull } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { prorate } from '../../../rules/billing/invoice.ts';
import { priceOf } from '../../../rules/billing/price.ts';
import { spansOf, type Timeline } from '../../../rules/billing/terms.ts';
import { lastDayOf } from '../../../rules/calendar.ts';
import { type Centavos, sum } from '../../../rules/money.ts';
import { atCustomer } from '../../customers/server/index.ts';
import type { ServiceContract } from '../../service-contracts/server/index.ts';
import { inForce } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { invoiceExtras, type Line } from './tables.ts';

/** Everyone employed on at least one of the days, once, however many contracts they have. */
export async function activeWorkerIds(context: Context, from: string, to: string): Promise<string[]> {
  const rows = await context.db
    .selectDistinct({ id: contracts.workerId })
    .from(contracts)
    .where(ofCustomer(context, contracts, inForce(from, to)));
  return rows.map(({ id }) => id);
}

export const totalOf = (lines: readonly Pick<Line, 'amount'>[]): Centavos => sum(lines.map(({ amount }) => amount));

/** A line for each span of terms, all priced on one count. */
export function planLines(timeline: Timeline, period: string, workers: number): Line[] {
  const monthDays = Number(lastDayOf(period).slice(8));
  const priced = spansOf(timeline, period).map(({ planName: name, pricing, from, to, days, source }) => ({
    ...{ kind: 'plan' as const, name, from, to, source },
    ...{ price: priceOf(pricing, workers), workers, days, monthDays },
  }));
  const shares = prorate(
    priced.map(({ price, days }) => ({ monthlyAmount: price.amount, days })),
    monthDays,
  );
  return priced.map((line, at) => ({ ...line, amount: found(shares[at]) }));
}

/** Counts the month's workers and prices it. No line where the contract was not in force. */
export async function meterPlan(
  operator: Context,
  customerId: string,
  { timeline }: ServiceContract,
  period: string,
): Promise<{ workerIds: string[]; lines: Line[] }> {
  const spans = spansOf(timeline, period);
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return { workerIds: [], lines: [] };

  const workerIds = await atCustomer(operator, customerId, (there) => activeWorkerIds(there, first.from, last.to));
  return { workerIds, lines: planLines(timeline, period, workerIds.length) };
}

export async function unbilledExtras(operator: Context, customerId: string): Promise<Line[]> {
  const { billedCustomerId, invoiceId, id } = invoiceExtras;
  const rows = await operator.db
    .select()
    .from(invoiceExtras)
    .where(ofCustomer(operator, invoiceExtras, eq(billedCustomerId, customerId), isNull(invoiceId)))
    .orderBy(id);
  return rows.map(({ id: extraId, kind, description: name, usedOn, amount }) => ({
    kind,
    extraId,
    name,
    from: usedOn,
    to: usedOn,
    amount,
  }));
}
