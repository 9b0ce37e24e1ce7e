import { type SQL, sql } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import type { Text, TextValues } from '../../../rules/language.ts';
import type { Account } from '../../customer-accounts/server/index.ts';
import { atCustomer, type Customer, type StoredRow } from '../../customers/server/index.ts';
import { settlements, stops } from '../locales/findings.ts';
import type { Catalogue } from './catalogue.ts';

export interface Side extends Customer {
  account: Account;
  companyIds: string[];
}

export interface Finding {
  code: string;
  message: Text;
  values?: TextValues;
  items?: readonly string[];
}

/** What a merge would do. Making it only reads, so the preview and the merge share it. */
export interface Plan {
  /** At the operator. */
  context: ActorContext;
  catalogue: Catalogue;
  source: Side;
  target: Side;
  stops: Finding[];
  settled: Finding[];
  /** Run in order, with row security off, before any id changes. */
  statements: SQL[];
  /** The target's id for each person of the source who is at both. */
  samePeople: Map<string, string>;
  /** Other ids of the source that change. A row that comes to have the id of one of the target's gives way to it. */
  newIds: Map<string, string>;
}

type Details = Pick<Finding, 'values' | 'items'>;

// A finding about an empty list is none.

export function stop(plan: Plan, code: keyof typeof stops, details: Details = {}): void {
  if (details.items?.length !== 0) plan.stops.push({ code, message: stops[code], ...details });
}

export function settle(plan: Plan, code: keyof typeof settlements, details: Details = {}): void {
  if (details.items?.length !== 0) plan.settled.push({ code, message: settlements[code], ...details });
}

export const uuids = (ids: Iterable<string>): SQL => sql`${sql.param([...ids])}::uuid[]`;

export function rowsAt(
  plan: Plan,
  { id }: Side,
  table: string,
  where: SQL = sql`true`,
  columns?: readonly string[],
): Promise<StoredRow[]> {
  const wanted = columns
    ? sql.join(
        columns.map((column) => sql.identifier(column)),
        sql`, `,
      )
    : sql`*`;
  return atCustomer(plan.context, id, async ({ db }) => {
    const { rows } = await db.execute<{ stored: StoredRow }>(sql`
      select to_jsonb(one.*) as stored
        from (select ${wanted} from ${sql.identifier(table)} where customer_id = ${id} and (${where}) order by id) one`);
    return rows.map(({ stored }) => stored);
  });
}

export async function rowsAtBoth(plan: Plan, table: string, where?: SQL): Promise<[StoredRow[], StoredRow[]]> {
  return [await rowsAt(plan, plan.source, table, where), await rowsAt(plan, plan.target, table, where)];
}

/** Changes one column of a side's rows, and of those in its trash, which may come back. */
export function rewrite(plan: Plan, side: Side, table: string, column: string, value: SQL, where = sql`true`): void {
  const name = sql.identifier(table);
  const stored = sql`jsonb_populate_record(null::${name}, trashed.data)`;
  plan.statements.push(
    sql`update ${name} set ${sql.identifier(column)} = ${value} where customer_id = ${side.id} and ${where}`,
    sql`update deleted_rows trashed
           set data = data || coalesce((select jsonb_build_object(${column}::text, ${value}) from ${stored} where ${where}), '{}')
         where customer_id = ${side.id} and table_name = ${table}`,
  );
}

const incidental = ['customer_id', 'id', 'created_at'];

/** Equal for two rows that say the same. */
export function essenceOf(row: StoredRow, ignoring: readonly string[] = []): string {
  return JSON.stringify(Object.entries(row).filter(([key]) => !incidental.includes(key) && !ignoring.includes(key)));
}
