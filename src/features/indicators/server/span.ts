import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { addMonths, dayOf, firstDayOf, formatDay, lastDayOf } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';

/** The months asked for, and the company if one was. */
export interface Span {
  periods: string[];
  firstDay: string;
  lastDay: string;
  /** The last day of the month before, and then of each month. The present month ends today. */
  ends: string[];
  companyId: string | undefined;
}

export function spanOf(
  now: Date,
  asked: { months: number; until?: string | undefined; companyId?: string | undefined },
): Span {
  const today = dayOf(now);
  const { months, until = addMonths(today.slice(0, 7), -1), companyId } = asked;
  if (until < '2000-01' || until > today.slice(0, 7)) throw refuse('INDICATOR_MONTH', { month: formatDay(until) });
  const endOf = (period: string): string => (today.startsWith(period) ? today : lastDayOf(period));
  const first = addMonths(until, 1 - months);
  const periods = Array.from({ length: months }, (_unused, at) => addMonths(first, at));
  const ends = [addMonths(first, -1), ...periods].map(endOf);
  return { periods, firstDay: firstDayOf(first), lastDay: endOf(until), ends, companyId };
}

/** The month of a day, from 1. It is 0 before the span, and one more than its months after it. */
export const placeOf = ({ ends }: Span, day: SQLWrapper): SQL =>
  sql`width_bucket(${day} - 1, ${sql.param(ends)}::date[])`;

/**
 * One bit for each of `ends` that lies from `first` to `last`, either of which may be null. Grouping by it reads a
 * contract once, where a join with the months would read it once for each.
 */
export function endsBetween(span: Span, first: SQLWrapper, last: SQLWrapper): SQL {
  const from = sql`coalesce(${placeOf(span, first)}, 0)`;
  const until = sql`coalesce(width_bucket(${last}, ${sql.param(span.ends)}::date[]), ${span.ends.length}::int)`;
  return sql`(((1 << ${until}) - 1) & (-1 << ${from}))`;
}

export const hasEnd = (bits: number, place: number): boolean => (bits & (1 << place)) !== 0;
