import { type AnyColumn, and, eq, like, type SQL, sql } from 'drizzle-orm';
import { fold } from '../../../rules/names.ts';

interface CustomerTable {
  customerId: AnyColumn;
  id: AnyColumn;
}

/** Row security already hides other customers; naming ours lets the query use its index. */
export function ofCustomer(
  context: { customerId: string },
  table: { customerId: AnyColumn },
  ...conditions: (SQL | undefined)[]
): SQL {
  return and(eq(table.customerId, context.customerId), ...conditions) ?? sql`false`;
}

export function byId(context: { customerId: string }, table: CustomerTable, id: string): SQL {
  return ofCustomer(context, table, eq(table.id, id));
}

/** A filter that applies only when the caller gave it. */
export function equalsIfGiven(column: AnyColumn, value: string | boolean | undefined): SQL | undefined {
  return value === undefined ? undefined : eq(column, value);
}

/** Like `inArray`, with one parameter however long the list is. */
export function anyOf(column: AnyColumn, values: Iterable<string>): SQL {
  return sql`${column} = any(${sql.param([...new Set(values)])})`;
}

/** Every word typed stands somewhere in a column that was stored through `fold`. */
export function hasWords(foldedColumn: AnyColumn, search: string): SQL {
  return (
    and(
      ...fold(search)
        .split(' ')
        .map((word) => like(foldedColumn, `%${word}%`)),
    ) ?? sql`true`
  );
}
