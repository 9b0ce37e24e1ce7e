import type { SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { type IndicatorId, layouts, type Measure } from '../catalogue.ts';
import type { Indicator, IndicatorRow } from '../schemas.ts';
import type { Span } from './span.ts';

export type Values = Partial<Record<Measure, number | null>>;

export interface Definition {
  id: IndicatorId;
  /** Those of the screens that show the same records one by one. */
  needs: readonly Permission[];
  /** The span is one month. */
  rows(context: ActorContext, span: Span, page: PageQuery): Promise<Page<IndicatorRow>>;
}

/** Indicators that come out of one reading of the same records. */
export interface Source {
  indicators: readonly Definition[];
  read(context: ActorContext, span: Span, wanted: readonly Definition[]): Promise<Indicator[]>;
}

/** `tally` gives something for each month, in order. `figures` is given one month, or all of them for the overall figure. */
export function sourceOf<Tally>(
  tally: (context: ActorContext, span: Span) => Promise<Tally[]>,
  indicators: readonly (Definition & { figures(months: Tally[]): Values })[],
): Source {
  return {
    indicators,
    async read(context, span, wanted) {
      const tallies = await tally(context, span);
      return indicators
        .filter((indicator) => wanted.includes(indicator))
        .map(({ id, figures }) => ({
          id,
          overall: figures(layouts[id].isLevel ? tallies.slice(-1) : tallies),
          months: span.periods.map((period, at) => ({ period, values: figures(tallies.slice(at, at + 1)) })),
        }));
    },
  };
}

export async function select<Row>({ db }: ActorContext, query: SQL): Promise<Row[]> {
  return (await db.execute(query)).rows as Row[];
}

/** For a query with a row for each `period` that has records. Sums are cast to `float8`, which arrives as a number. */
export async function selectByMonth<Row>(context: ActorContext, span: Span, query: SQL): Promise<Partial<Row>[]> {
  const rows = await select<Row & { period: string }>(context, query);
  return span.periods.map((period) => rows.find((row) => row.period === period) ?? {});
}

export function total<Key extends string>(rows: readonly Partial<Record<Key, number | null>>[], key: Key): number {
  return rows.reduce((sum, row) => sum + (row[key] ?? 0), 0);
}

/** Null where no month has such records, which is not the same as their adding up to nothing. */
export function totalIfAny<Key extends string>(
  rows: readonly Partial<Record<Key, number | null>>[],
  key: Key,
): number | null {
  return rows.some((row) => typeof row[key] === 'number') ? total(rows, key) : null;
}

export const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((part / whole) * 10_000) / 100;
