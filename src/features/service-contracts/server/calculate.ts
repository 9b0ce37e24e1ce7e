import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { adjustPrices, pricesToAdjust } from '../../../rules/billing/terms.ts';
import { addDays, dayOf, firstDayOf } from '../../../rules/calendar.ts';
import {
  accumulatedPercent,
  adjustmentMonths,
  factorAsText,
  factorOver,
  lowersPrices,
} from '../../../rules/price-index.ts';
import { selectValues } from '../../price-indexes/server/index.ts';
import { priceIndexValues } from '../../price-indexes/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type AdjustmentPreview, serviceContractPermissions } from '../schemas.ts';
import type { ServiceContract } from './contracts.ts';
import { amendableFrom, comingAdjustment, latestOf } from './dates.ts';
import { firstOpenDay } from './invoiced.ts';

export type Calculation = Omit<AdjustmentPreview, 'can'>;

/**
 * The contract's next adjustment, from the values that the portal has now. The preview and the act share it. It counts from
 * the day on which it fell due, however late it is made: invoices charge the difference for months already billed.
 */
export async function calculateAdjustment(context: Context, contract: ServiceContract): Promise<Calculation> {
  const [dueOn, { priceIndex, timeline }] = [comingAdjustment(contract), contract];
  if (dueOn === null || priceIndex === null) throw refuse('NO_ADJUSTMENT_AHEAD');
  const effectiveOn = latestOf(dueOn, amendableFrom(contract, null));
  const before = pricesToAdjust(timeline, effectiveOn);
  const openDay = await firstOpenDay(context, contract.id);
  const invoicedUntil = openDay !== null && openDay > effectiveOn ? addDays(openDay, -1) : null;

  const needed = adjustmentMonths(dueOn);
  const ofIndex = eq(priceIndexValues.priceIndex, priceIndex);
  const stored = await selectValues(context, ofIndex, anyOf(priceIndexValues.month, needed));
  const months = stored.toReversed().map(({ month, percent, source }) => ({ month, percent, source }));
  const missingMonths = needed.filter((month) => !months.some((value) => value.month === month));

  const since = firstDayOf(needed[0] ?? dueOn.slice(0, 7));
  const repricings = timeline.changes.flatMap(({ kind, changes, effectiveOn: day }) =>
    kind === 'addendum' && changes.pricing && day >= since ? day : [],
  );
  const repricedOn = repricings.toSorted().at(-1) ?? null;
  const known = { dueOn, effectiveOn, priceIndex, months, missingMonths, before, repricedOn, invoicedUntil };

  const factor = factorOver(needed, months);
  if (!factor) return { ...known, factor: null, percent: null, after: null, outcome: null };
  const held = contract.neverLower && lowersPrices(factor);
  return {
    ...known,
    factor: factorAsText(factor),
    percent: accumulatedPercent(factor),
    after: held ? before : adjustPrices(before, factor),
    outcome: held ? 'held' : 'applied',
  };
}

/** The same adjustment from the first day not yet invoiced. Null where that spares nothing, or would undo an addendum's price. */
export function withoutDifference({ timeline, endsOn }: ServiceContract, calculation: Calculation): Calculation | null {
  const { invoicedUntil, outcome, before } = calculation;
  if (invoicedUntil === null || outcome !== 'applied' || (endsOn !== null && endsOn <= invoicedUntil)) return null;
  const effectiveOn = addDays(invoicedUntil, 1);
  return isDeepStrictEqual(pricesToAdjust(timeline, effectiveOn), before) ? { ...calculation, effectiveOn } : null;
}

export async function previewAdjustment(context: ActorContext, contract: ServiceContract): Promise<AdjustmentPreview> {
  const calculation = await calculateAdjustment(context, contract);
  const waive = may(context.actor, serviceContractPermissions.adjust) && calculation.dueOn <= dayOf(context.now);
  const forgoDifference = waive && withoutDifference(contract, calculation) !== null;
  return { ...calculation, can: { waive, apply: waive && calculation.outcome !== null, forgoDifference } };
}
