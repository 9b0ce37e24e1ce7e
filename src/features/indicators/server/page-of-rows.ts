import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { type Order, readPage } from '../../../platform/server/database/page.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import type { Measure, Tag } from '../catalogue.ts';
import type { IndicatorRow } from '../schemas.ts';

export interface Listing {
  id: SQLWrapper;
  recordId?: SQLWrapper;
  name: SQLWrapper;
  foldedName: SQLWrapper;
  company?: SQLWrapper;
  tag?: SQLWrapper;
  day?: SQLWrapper;
  values?: Partial<Record<Measure, SQLWrapper>>;
  /** The largest come first. Without it, rows go by name. */
  weight?: SQLWrapper;
  /** Tables and their joins. */
  from: SQL;
  where: SQL | undefined;
}

export function pageOfRows(context: ActorContext, page: PageQuery, listing: Listing): Promise<Page<IndicatorRow>> {
  const asText = (value: SQLWrapper = sql`null`): SQL => sql`(${value})::text`;
  const pairs = Object.entries(listing.values ?? {}).map(([measure, value]) => sql`${measure}::text, ${value}`);
  const listed = sql`(
    select ${asText(listing.id)} as id, ${asText(listing.recordId ?? listing.id)} as record_id,
      ${listing.name} as name, ${listing.foldedName} as folded_name, ${asText(listing.company)} as company,
      ${asText(listing.tag)} as tag, ${asText(listing.day)} as day,
      json_build_object(${sql.join(pairs, sql`, `)}) as measures,
      coalesce(${listing.weight ?? sql`0`}, 0)::bigint as weight
    from ${listing.from} where ${listing.where ?? sql`false`}) as listed`;
  const order: Order = [
    [sql`listed.weight`, 'desc'],
    [sql`listed.folded_name`, 'asc'],
    [sql`listed.id`, 'asc'],
  ];
  return readPage(context, page, order, ({ cursor, after }) =>
    context.db
      .select({
        cursor,
        id: sql<string>`listed.id`,
        recordId: sql<string>`listed.record_id`,
        name: sql<string>`listed.name`,
        company: sql<string | null>`listed.company`,
        tag: sql<Tag | null>`listed.tag`,
        day: sql<string | null>`listed.day`,
        values: sql<IndicatorRow['values']>`listed.measures`,
      })
      .from(listed)
      .where(after)
      .$dynamic(),
  );
}

export type GroupRow = Pick<IndicatorRow, 'id' | 'name' | 'tag' | 'values'>;

/** For rows that stand for groups, which are all in memory. The cursor is the id of the next. */
export function pageOfGroups(groups: readonly GroupRow[], { cursor, limit }: PageQuery): Page<IndicatorRow> {
  const from = cursor ? groups.findIndex(({ id }) => id === cursor) : 0;
  if (from < 0) throw refuseRequest('UNREADABLE_REQUEST');
  return {
    items: groups.slice(from, from + limit).map((group) => ({ ...group, recordId: null, company: null, day: null })),
    next: groups[from + limit]?.id ?? null,
    ...(!cursor && { total: groups.length }),
  };
}
