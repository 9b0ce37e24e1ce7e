import { type SQL, sql } from 'drizzle-orm';
import { mergeRules } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { isOwned, type Table, type UniqueIndex } from './catalogue.ts';
import { unguarded } from './exclusively.ts';
import { type Plan, uuids } from './plan.ts';
import { indexesOf } from './plan-keys.ts';
import { hasRunningJobs, replaceIds, replaceIdsInJobs } from './replace-ids.ts';

/** The conditions under which a row of the source gives way to one of the target's. */
function givingWay({ target }: Plan, table: Table, yielding: readonly UniqueIndex[], sharedIds: SQL): SQL[] {
  const atTarget = (same: readonly SQL[]): SQL => sql`exists (
    select from ${sql.identifier(table.name)} kept where ${sql.join([sql`kept.customer_id = ${target.id}`, ...same], sql` and `)})`;
  const byKey = yielding
    .filter((index) => index.table === table.name)
    .map(({ columns, nullsEqual }) =>
      atTarget(
        columns.map((name) => sql.raw(`kept."${name}" ${nullsEqual ? 'is not distinct from' : '='} one."${name}"`)),
      ),
    );
  return table.isolated
    ? [...byKey, sql`(one.id = any(${sharedIds}) and ${atTarget([sql`kept.id = one.id`])})`]
    : byKey;
}

/** Carries out a plan that nothing stops. The caller holds every table's lock. */
export async function move(plan: Plan): Promise<void> {
  const { context, catalogue, source, target } = plan;
  const { db, customerId: operatorId } = context;
  const knownOutside = new Map([[source.id, target.id], ...plan.samePeople]);
  const ids = new Map([...knownOutside, ...plan.newIds]);
  const owned = catalogue.tables.filter(isOwned);
  const yielding = mergeRules
    .in(context.services)
    .flatMap((rule) => (rule.verdict === 'keep-target' ? indexesOf(catalogue, rule) : []));

  // The queue passes over the rows that this locks, so no job of the source starts after the check.
  await replaceIdsInJobs(db, ids, source.id);
  await replaceIdsInJobs(db, knownOutside, operatorId);
  if (await hasRunningJobs(db, source.id)) throw refuse('MERGE_BUSY');

  await unguarded(db, catalogue, async () => {
    for (const statement of plan.statements) await db.execute(statement);
    for (const table of catalogue.tables) {
      if (isOwned(table)) await replaceIds(db, table, ids, sql`one.customer_id = ${source.id}`);
      await replaceIds(db, table, knownOutside, isOwned(table) ? sql`one.customer_id = ${operatorId}` : sql`true`);
    }
    for (const table of owned) {
      const stays = sql.join([sql`false`, ...givingWay(plan, table, yielding, uuids(ids.values()))], sql` or `);
      await db.execute(sql`
        update ${sql.identifier(table.name)} one set customer_id = ${target.id}
         where one.customer_id = ${source.id} and not (${stays})`);
    }
    // Only now, when all that referred to them has moved, or deleting them would cascade.
    for (const { name } of owned)
      await db.execute(sql`delete from ${sql.identifier(name)} where customer_id = ${source.id}`);
    await db.execute(sql`delete from customers where id = ${source.id}`);
  });
}
