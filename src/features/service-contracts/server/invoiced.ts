import type { Context } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { addDays, lastDayOf } from '../../../rules/calendar.ts';

/** Billing offers the last month of a contract that has a live invoice, or null. No change of terms reaches back into it. */
export const lastInvoicedMonth = new Slot<(context: Context, contractId: string) => Promise<string | null>>();

/** The first day that no invoice covers; null while there is no invoice. */
export async function firstOpenDay(context: Context, contractId: string): Promise<string | null> {
  const [ask] = lastInvoicedMonth.in(context.services);
  const month = await ask?.(context, contractId);
  return month ? addDays(lastDayOf(month), 1) : null;
}
