import { type AnyColumn, and, asc, desc, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { z } from 'zod';
import { type Page, type PageQuery, totalCap } from '../../shared/paging.ts';
import type { Context } from '../context.ts';
import { refuseRequest } from '../refusal.ts';

/** Columns or expressions that are never null, the last of them unique. */
export type Order = readonly (readonly [column: AnyColumn | SQL, direction: 'asc' | 'desc'])[];

/** Select `cursor` among the fields, and put `after` among the conditions. */
export interface Paging {
  cursor: SQL<string[]>;
  after: SQL | undefined;
}

interface Query<Row> extends PromiseLike<Row[]>, SQLWrapper {
  orderBy(...columns: SQL[]): Query<Row>;
  limit(count: number): Query<Row>;
}

function after(order: Order, cursor: string): SQL | undefined {
  let values: string[];
  try {
    values = z
      .array(z.string())
      .length(order.length)
      .parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw refuseRequest('UNREADABLE_REQUEST');
  }
  return or(
    ...order.map(([column, direction], at) =>
      and(
        ...order.slice(0, at).map(([earlier], tie) => sql`${earlier} = ${values[tie]}`),
        sql`${column} ${sql.raw(direction === 'asc' ? '>' : '<')} ${values[at]}`,
      ),
    ),
  );
}

/** One page by key, not by offset: it costs the same anywhere in the list, and new rows do not shift it. */
export async function readPage<Row extends { cursor: string[] }>(
  context: Context,
  page: PageQuery,
  order: Order,
  select: (paging: Paging) => Query<Row>,
): Promise<Page<Row>> {
  const paging: Paging = {
    cursor: sql<string[]>`json_build_array(${sql.join(
      order.map(([column]) => sql`${column}::text`),
      sql`, `,
    )})`,
    after: page.cursor ? after(order, page.cursor) : undefined,
  };
  const sorting = order.map(([column, direction]) => (direction === 'asc' ? asc(column) : desc(column)));
  const rows = await select(paging)
    .orderBy(...sorting)
    .limit(page.limit + 1);
  const items = rows.slice(0, page.limit);
  const next =
    rows.length > page.limit ? Buffer.from(JSON.stringify(items.at(-1)?.cursor)).toString('base64url') : null;
  if (page.cursor) return { items, next };
  if (!next) return { items, next, total: items.length, totalCapped: false };

  const counted = await context.db.execute<{ total: number }>(
    sql`select count(*)::int as total from (${select(paging)
      .limit(totalCap + 1)
      .getSQL()}) as listed`,
  );
  const total = counted.rows[0]?.total ?? 0;
  return { items, next, total: Math.min(total, totalCap), totalCapped: total > totalCap };
}

export function mapPage<Row, Item>(page: Page<Row>, present: (row: Row) => Item): Page<Item> {
  return { ...page, items: page.items.map(present) };
}
