import { sql } from 'drizzle-orm';
import type { Services } from '../../../platform/server/services.ts';
import { atCustomer, type MergeRule, mergeRules, type StoredRow } from '../../customers/server/index.ts';
import type { Catalogue, UniqueIndex } from './catalogue.ts';
import { essenceOf, type Plan, rewrite, rowsAt, rowsAtBoth, type Side, settle, stop, uuids } from './plan.ts';

type Rule<Verdict> = Extract<MergeRule, { verdict: Verdict }>;

export const indexesOf = ({ indexes }: Catalogue, rule: MergeRule): UniqueIndex[] =>
  indexes.filter(({ name }) => rule.indexes.includes(name));

/** Those with no rule. An index needs none if it holds a reference to a record that only one customer can have. */
export function unjudgedIndexes(services: Pick<Services, 'features'>, catalogue: Catalogue): string[] {
  const rules = mergeRules.in(services);
  const united = rules.filter(({ verdict }) => verdict === 'unite').flatMap((rule) => indexesOf(catalogue, rule));
  const shared = new Set(['people', 'workers', ...united.map(({ table }) => table)]);
  return catalogue.indexes
    .filter(({ parents }) => parents.every((parent) => shared.has(parent)))
    .map(({ name }) => name)
    .filter((name) => !rules.some(({ indexes }) => indexes.includes(name)));
}

function keyOf({ name, columns, nullsEqual }: UniqueIndex, row: StoredRow): string | null {
  const values = columns.map((column) => row[column]);
  return !nullsEqual && values.includes(null) ? null : JSON.stringify([name, values]);
}

/** Only the keys, since the table may be as large as a customer's payments. */
async function keysAt(plan: Plan, side: Side, index: UniqueIndex): Promise<Map<string, string>> {
  const rows = await rowsAt(plan, side, index.table, sql.raw(index.predicate ?? 'true'), ['id', ...index.columns]);
  const keys = new Map<string, string>();
  for (const row of rows) {
    const key = keyOf(index, row);
    if (key) keys.set(key, String(row.id));
  }
  return keys;
}

async function clashingIds(plan: Plan, index: UniqueIndex): Promise<string[]> {
  const theirs = await keysAt(plan, plan.target, index);
  return [...(await keysAt(plan, plan.source, index))].filter(([key]) => theirs.has(key)).map(([, id]) => id);
}

async function planStop(plan: Plan, rule: Rule<'stop'>, index: UniqueIndex): Promise<void> {
  const ids = await clashingIds(plan, index);
  if (ids.length === 0) return;
  const rows = await rowsAt(plan, plan.source, index.table, sql`id = any(${uuids(ids)})`);
  plan.stops.push({ code: index.name.replaceAll('_', '-'), message: rule.conflict, items: rows.map(rule.label) });
}

async function planNumbers(plan: Plan, { column, records }: Rule<'renumber'>, index: UniqueIndex): Promise<void> {
  if ((await clashingIds(plan, index)).length === 0) return;
  const name = sql.identifier(column);
  const highest = async ({ id }: Side): Promise<number> =>
    atCustomer(plan.context, id, async ({ db }) => {
      const { rows } = await db.execute<{ last: number }>(sql`
        select greatest(
          (select max(${name}) from ${sql.identifier(index.table)} where customer_id = ${id}),
          (select max((data ->> ${column}::text)::int) from deleted_rows where customer_id = ${id} and table_name = ${index.table})
        )::int as last`);
      return rows[0]?.last ?? 0;
    });
  // Past the source's own too, since a unique index is checked row by row. A round step keeps the old number readable.
  const step = 10 ** String(Math.max(await highest(plan.source), await highest(plan.target))).length;
  rewrite(plan, plan.source, index.table, column, sql`${name} + ${step}::int`);
  settle(plan, 'renumbered', { values: { records, step, example: step + 1 } });
}

async function planUnion(plan: Plan, rule: Rule<'unite'>, indexes: UniqueIndex[]): Promise<void> {
  const table = indexes[0]?.table;
  if (!table) return;
  const [ours, theirs] = await rowsAtBoth(plan, table);
  const keysOf = (row: StoredRow): string[] => indexes.flatMap((index) => keyOf(index, row) ?? []);
  const twins = new Map(theirs.flatMap((row) => keysOf(row).map((key) => [key, row] as const)));
  const taken = new Set([...twins.keys(), ...ours.flatMap(keysOf)]);
  const renamed: string[] = [];
  let united = 0;

  for (const row of ours) {
    const id = String(row.id);
    const twin = keysOf(row)
      .map((key) => twins.get(key))
      .find(Boolean);
    if (twin && (!rule.rename || essenceOf(row, rule.ignoring) === essenceOf(twin, rule.ignoring))) {
      plan.newIds.set(id, String(twin.id));
      united += 1;
      continue;
    }
    if (!twin || !rule.rename) continue;

    const clashing = indexes.filter((index) => twins.has(keyOf(index, row) ?? ''));
    const names = clashing.map(({ name }) => name);
    const isTaken = (change: StoredRow): boolean =>
      clashing.some((index) => taken.has(keyOf(index, { ...row, ...change }) ?? ''));
    let change = rule.rename(row, 2, names);
    for (let attempt = 3; isTaken(change); attempt += 1) change = rule.rename(row, attempt, names);
    for (const key of keysOf({ ...row, ...change })) taken.add(key);
    const assignments = Object.entries(change).map(([column, value]) => sql`${sql.identifier(column)} = ${value}`);
    plan.statements.push(sql`
      update ${sql.identifier(table)} set ${sql.join(assignments, sql`, `)} where customer_id = ${plan.source.id} and id = ${id}`);
    renamed.push(`${rule.label(row)} → ${rule.label({ ...row, ...change })}`);
  }
  if (united > 0) settle(plan, 'united', { values: { records: rule.records, count: united } });
  settle(plan, 'renamed', { values: { records: rule.records }, items: renamed });
}

/** Keys that must be unique within a customer, and that both have. */
export async function planKeys(plan: Plan): Promise<void> {
  const { context, catalogue } = plan;
  stop(plan, 'unjudged', { items: unjudgedIndexes(context.services, catalogue) });
  for (const rule of mergeRules.in(context.services)) {
    const indexes = indexesOf(catalogue, rule);
    if (rule.verdict === 'unite') await planUnion(plan, rule, indexes);
    if (rule.verdict === 'stop') for (const index of indexes) await planStop(plan, rule, index);
    if (rule.verdict === 'renumber') for (const index of indexes) await planNumbers(plan, rule, index);
  }
}
