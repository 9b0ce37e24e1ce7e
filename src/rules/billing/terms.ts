import { addDays, firstDayOf, lastDayOf } from '../calendar.ts';
import { adjustAmount, type Factor } from '../price-index.ts';
import { mapAmounts, type Pricing } from './price.ts';

export interface Prices {
  pricing: Pricing;
  /** Zero where custom reports come with the plan. */
  customReportPrice: number;
}

/** What a customer has, and pays for it, on a day. */
export interface Terms extends Prices {
  planId: string;
  planName: string;
  moduleIds: string[];
}

export interface TermsSource {
  kind: 'contract' | 'adjustment' | 'addendum';
  id: string;
}

export interface TermsChange extends TermsSource {
  effectiveOn: string;
  /** What it leaves out goes on as it was. */
  changes: Partial<Terms>;
}

export interface Timeline {
  id: string;
  startsOn: string;
  /** The last day. */
  endsOn: string | null;
  first: Terms;
  changes: TermsChange[];
}

/** Days of one month under the same terms. Both ends are included. */
export interface TermsSpan extends Terms {
  from: string;
  to: string;
  days: number;
  /** What last changed the terms. */
  source: TermsSource;
}

/** On one day an addendum comes after an adjustment, so that a price just agreed is not raised. */
export function inOrder(changes: readonly TermsChange[]): TermsChange[] {
  const keyOf = ({ effectiveOn, kind, id }: TermsChange): string =>
    `${effectiveOn} ${kind === 'addendum' ? 1 : 0} ${id}`;
  return changes.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
}

export const changesUntil = ({ changes }: Timeline, day: string): TermsChange[] =>
  inOrder(changes).filter(({ effectiveOn }) => effectiveOn <= day);

export function termsOn(timeline: Timeline, day: string): Terms {
  const terms = { ...timeline.first };
  for (const { changes } of changesUntil(timeline, day)) Object.assign(terms, changes);
  return terms;
}

/** The prices that an adjustment on this day starts from. */
export function pricesToAdjust(timeline: Timeline, day: string): Prices {
  const changes = timeline.changes.filter(({ kind, effectiveOn }) => kind !== 'addendum' || effectiveOn < day);
  const { pricing, customReportPrice } = termsOn({ ...timeline, changes }, day);
  return { pricing, customReportPrice };
}

export const adjustPrices = ({ pricing, customReportPrice }: Prices, factor: Factor): Prices => ({
  pricing: mapAmounts(pricing, (amount) => adjustAmount(amount, factor)),
  customReportPrice: adjustAmount(customReportPrice, factor),
});

/** In order, with no gap. Days before the start or after the end have no span. */
export function spansOf(timeline: Timeline, month: string): TermsSpan[] {
  const { id, startsOn, endsOn } = timeline;
  const first = startsOn.slice(0, 7) < month ? firstDayOf(month) : startsOn;
  const last = endsOn !== null && endsOn < lastDayOf(month) ? endsOn : lastDayOf(month);
  if (first > last) return [];

  const later = changesUntil(timeline, last).flatMap(({ effectiveOn }) => (effectiveOn > first ? effectiveOn : []));
  const starts = [...new Set([first, ...later])];
  return starts.map((from, at) => {
    const next = starts[at + 1];
    const to = next ? addDays(next, -1) : last;
    const source = changesUntil(timeline, from).at(-1) ?? { kind: 'contract' as const, id };
    const days = Number(to.slice(8)) - Number(from.slice(8)) + 1;
    return { ...termsOn(timeline, from), from, to, days, source: { kind: source.kind, id: source.id } };
  });
}
