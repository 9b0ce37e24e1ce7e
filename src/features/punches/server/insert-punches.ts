import { type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { contracts } from '../../workers/server/tables.ts';
import { punches } from './tables.ts';

type Row = Omit<typeof punches.$inferSelect, 'customerId'>;

type Listed = 'id' | 'at' | 'day' | 'wallTime' | 'nsr';

/** Punches that say once what they share, and list the rest, `at` in seconds. That is a third of what `insertNew` would send. */
export type Run = Omit<Row, Listed> & Record<Listed, (string | number | null)[]>;

/** What a reference would do for each punch, done once for each contract: it exists, and stays until the commit. */
async function holdContracts(context: Context, rows: readonly Pick<Row, 'contractId'>[]): Promise<void> {
  const ids = new Set(rows.map(({ contractId }) => contractId));
  const held = await context.db
    .select({ id: contracts.id })
    .from(contracts)
    .where(ofCustomer(context, contracts, anyOf(contracts.id, ids)))
    .orderBy(contracts.id)
    .for('key share');
  if (held.length < ids.size) throw refuseRequest('CONFLICT');
}

const inOrder = (one: Row, other: Row): number =>
  one.contractId === other.contractId
    ? one.at.getTime() - other.at.getTime()
    : one.contractId < other.contractId
      ? -1
      : 1;

const areAlike = (one: Row, other: Row): boolean =>
  one.contractId === other.contractId &&
  one.utcOffset === other.utcOffset &&
  one.origin === other.origin &&
  one.offline === other.offline &&
  one.clockId === other.clockId &&
  one.importId === other.importId &&
  one.receivedAt.getTime() === other.receivedAt.getTime();

function runsOf(rows: readonly Row[]): Run[] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && areAlike(run[0], row)) run.push(row);
    else runs.push([row]);
  }
  return runs.map((run) => ({
    ...run[0],
    id: run.map((row) => row.id),
    at: run.map((row) => row.at.getTime() / 1000),
    day: run.map((row) => row.day),
    wallTime: run.map((row) => row.wallTime),
    nsr: run.map((row) => row.nsr),
  }));
}

function insertion(context: Context, runs: readonly Run[]): SQL {
  const written = runs.map(({ id, at, day, wallTime, nsr, ...shared }) => ({
    ...shared,
    ...{ id: `{${id}}`, at: `{${at}}`, day: `{${day}}`, wallTime: `{${wallTime}}` },
    nsr: `{${nsr.map((number) => number ?? 'NULL')}}`,
  }));
  return sql`
    insert into ${punches} (
      customer_id, id, contract_id, at, day, wall_time, utc_offset, origin, offline, clock_id, nsr, import_id, received_at)
    select ${context.customerId}::uuid, one.id, "contractId", to_timestamp(one.at), one.day, one.wall_time, "utcOffset",
           origin, offline, "clockId", one.nsr, "importId", "receivedAt"
      from json_to_recordset(${JSON.stringify(written)}::json) as run(
             id uuid[], at bigint[], day date[], "wallTime" text[], nsr integer[], "contractId" uuid, "utcOffset" text,
             origin text, offline boolean, "clockId" uuid, "importId" uuid, "receivedAt" timestamptz),
           unnest(run.id, run.at, run.day, run."wallTime", run.nsr) as one(id, at, day, wall_time, nsr)`;
}

/** Gives the ids of the rows passed over, because their contract has a punch in that minute. */
export async function insertPunches(context: Context, given: readonly Row[]): Promise<Set<string>> {
  if (given.length === 0) return new Set();
  await holdContracts(context, given);
  // Two writers who take their rows in one order cannot each wait for the other.
  const rows = given.toSorted(inOrder);

  const { rows: answer } = await context.db.execute<{ ids: string[] | null; isAll: boolean }>(sql`
    with added as (${insertion(context, runsOf(rows))} on conflict do nothing returning id)
    select count(*) = ${rows.length} as "isAll", case when count(*) < ${rows.length} then array_agg(id) end as ids from added`);
  if (answer[0]?.isAll) return new Set();
  const added = new Set(answer[0]?.ids);
  return new Set(rows.flatMap(({ id }) => (added.has(id) ? [] : id)));
}

const uniqueViolation = '23505';

/**
 * For runs that were just found to be new, one to a contract: being ready for a conflict adds a third to a row's cost.
 * False, with nothing written, if one of their minutes has been taken since.
 */
export async function insertNewRuns(context: Context, runs: readonly Run[]): Promise<boolean> {
  const { db } = context;
  await holdContracts(context, runs);
  const ordered = runs.toSorted((one, other) => (one.contractId < other.contractId ? -1 : 1));
  await db.execute(sql`savepoint new_runs`);
  try {
    await db.execute(insertion(context, ordered));
    await db.execute(sql`release savepoint new_runs`);
    return true;
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== uniqueViolation) throw error;
    await db.execute(sql`rollback to savepoint new_runs`);
    return false;
  }
}
