import { type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../../platform/server/database/database.ts';
import type { Table } from './catalogue.ts';

/** What was hashed or recorded as it stood, and what has to go on naming the customer that is gone. */
const untouched = new Set([
  'audit_entries.before',
  'audit_entries.after',
  'deliveries.summary',
  'frozen_timesheets.figures',
  'timesheet_events.figures',
  'customer_accounts.managed_customer_id',
  'customer_merges.former_id',
]);

/** The trash keeps keys as text. */
const keysAsText = new Set(['deleted_rows.key', 'deleted_links.keys']);

interface Replacement {
  isNeeded: SQL;
  value: SQL;
}

/** `given.ids` maps each old id to its new one. */
function replacementOf(name: string, type: string): Replacement {
  const [column, cast] = [sql`one.${sql.identifier(name)}`, sql.raw(type)];
  if (type === 'uuid' || type === 'text')
    return { isNeeded: sql`given.ids ? ${column}::text`, value: sql`(given.ids ->> ${column}::text)::${cast}` };

  // Cut at its quotes, JSON falls into pieces of which each id is one.
  const pieces = type === 'jsonb' ? sql`string_to_array(${column}::text, '"')` : sql`${column}::text[]`;
  const replaced = sql`array(
    select coalesce(given.ids ->> piece, piece) from unnest(${pieces}) with ordinality cut (piece, place) order by place)`;
  return {
    isNeeded: sql`given.ids ?| ${pieces}`,
    value: type === 'jsonb' ? sql`array_to_string(${replaced}, '"')::jsonb` : sql`${replaced}::${cast}`,
  };
}

const given = (ids: ReadonlyMap<string, string>): SQL =>
  sql`(select ${JSON.stringify(Object.fromEntries(ids))}::jsonb as ids) given`;

/** Ids are unique across tables, so each is replaced wherever it stands, with or without a foreign key. */
export async function replaceIds(db: Db, table: Table, ids: ReadonlyMap<string, string>, where: SQL): Promise<void> {
  const changes = Object.entries(table.columns)
    .filter(([name, type]) => ['uuid', 'uuid[]', 'jsonb'].includes(type) || keysAsText.has(`${table.name}.${name}`))
    .filter(([name]) => name !== 'customer_id' && !untouched.has(`${table.name}.${name}`))
    .map(([name, type]) => ({ column: sql.identifier(name), ...replacementOf(name, type) }));
  if (changes.length === 0) return;
  const assignments = changes.map(
    ({ column, isNeeded, value }) => sql`${column} = case when ${isNeeded} then ${value} else one.${column} end`,
  );
  const needs = changes.map(({ isNeeded }) => isNeeded);
  await db.execute(sql`
    update ${sql.identifier(table.name)} one set ${sql.join(assignments, sql`, `)} from ${given(ids)}
     where ${where} and (${sql.join(needs, sql` or `)})`);
}

/** Queued jobs, and failed ones that may be tried again. One that is running would go on at a customer that is gone. */
export async function replaceIdsInJobs(db: Db, ids: ReadonlyMap<string, string>, customerId: string): Promise<void> {
  const { isNeeded, value } = replacementOf('data', 'jsonb');
  for (const table of ['pgboss.job', 'pgboss.archive'])
    await db.execute(sql`
      update ${sql.raw(table)} one set data = ${value} from ${given(ids)}
       where one.data ->> 'customerId' = ${customerId} and one.state in ('created', 'retry', 'failed') and ${isNeeded}`);
}

export async function hasRunningJobs(db: Db, customerId: string): Promise<boolean> {
  const running = sql`select from pgboss.job where state = 'active' and data ->> 'customerId' = ${customerId} limit 1`;
  return Boolean((await db.execute(running)).rowCount);
}
