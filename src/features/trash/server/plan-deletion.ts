import { getTableName, type SQL, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { refuse } from '../locales/server.ts';
import {
  among,
  columnOf,
  here,
  inFeatureOrder,
  keyOf,
  type Node,
  nodeOf,
  type Reference,
  readGraph,
  tableOf,
} from './graph.ts';
import { RowSet } from './row-set.ts';
import type { Count } from './tables.ts';
import type { Chosen } from './trash-kind.ts';
import { deletionProposed, type Summary } from './trash-table.ts';

export interface DeletionPlan {
  going: RowSet;
  contents: Count[];
  notes: Text[];
  retainedFromYear: number | null;
  keptThroughYear: number | null;
}

/** The rows that refer to these records and are not going themselves. */
export function stayingWith(context: Context, going: RowSet, reference: Reference, keys: Iterable<string>): SQL {
  const { from, column } = reference;
  const stays = going.of(from).size > 0 ? sql`not ${among(keyOf(from), going.of(from))}` : sql`true`;
  return sql`${here(context, from)} and ${among(columnOf(from, column), keys)} and ${stays}`;
}

async function valuesOf(context: Context, node: Node, value: SQL, where: SQL, lock = false): Promise<string[]> {
  const { rows } = await context.db.execute<{ found: string[] | null }>(sql`
    select array_agg(distinct value) filter (where value is not null) as found
      from (select ${value}::text as value from ${tableOf(node)} where ${where} ${sql.raw(lock ? 'for update' : '')}) given`);
  return rows[0]?.found ?? [];
}

/** Adds these rows and all that follows them. A lock on a row also stops anything new from referring to it. */
async function gather(context: Context, going: RowSet, node: Node, where: SQL, lock: boolean): Promise<void> {
  const added = going.add(
    node,
    await valuesOf(context, node, keyOf(node), sql`${here(context, node)} and ${where}`, lock),
  );
  if (added.length === 0) return;
  for (const { from, column, rule } of node.incoming)
    if (rule === 'follows' || rule === 'sustains')
      await gather(context, going, from, among(columnOf(from, column), added), lock);
}

/** The records that lose their last sustaining row: those that go, and those that something holds. */
async function abandoned(context: Context, going: RowSet, sustaining: Reference): Promise<[string[], string[]]> {
  const { from, column, to } = sustaining;
  const withoutAny = async (keys: string[], references: Reference[]): Promise<string[]> => {
    const left = new Set(keys);
    for (const reference of references) {
      const referred = columnOf(reference.from, reference.column);
      for (const key of await valuesOf(context, reference.from, referred, stayingWith(context, going, reference, left)))
        left.delete(key);
    }
    return [...left];
  };
  const isGoing = sql`${here(context, from)} and ${among(keyOf(from), going.of(from))}`;
  const touched = await valuesOf(context, from, columnOf(from, column), isGoing);
  const alone = await withoutAny(
    touched.filter((key) => !going.of(to).has(key)),
    [sustaining],
  );
  const free = new Set(
    await withoutAny(
      alone,
      to.incoming.filter(({ rule }) => rule === 'holds'),
    ),
  );
  return [[...free], alone.filter((key) => !free.has(key))];
}

/** Gives how many records of each table are left behind, held by something else. */
async function gatherAbandoned(context: Context, going: RowSet, lock: boolean): Promise<Map<Node, number>> {
  const held = new Map<Node, number>();
  for (let grew = true; grew; ) {
    grew = false;
    for (const reference of going.nodes.flatMap(({ outgoing }) => outgoing.filter(({ rule }) => rule === 'sustains'))) {
      const [free, kept] = await abandoned(context, going, reference);
      held.set(reference.to, kept.length);
      if (free.length === 0) continue;
      await gather(context, going, reference.to, among(keyOf(reference.to), free), lock);
      grew = true;
    }
  }
  return held;
}

/** Refuses if a row that stays holds one that goes. Gives how many rows of each table lose a reference. */
async function checkStaying(context: Context, going: RowSet): Promise<Map<Node, number>> {
  const detached = new Map<Node, number>();
  for (const reference of going.nodes.flatMap(({ incoming }) => incoming)) {
    const { from, to, rule } = reference;
    if (rule !== 'holds' && rule !== 'detaches') continue;
    const { rows } = await context.db.execute<{ count: number }>(
      sql`select count(*)::int from ${tableOf(from)} where ${stayingWith(context, going, reference, going.of(to))}`,
    );
    const count = rows[0]?.count ?? 0;
    if (count > 0 && rule === 'holds') throw refuse('RECORD_IN_USE', { count, table: from.name });
    detached.set(from, (detached.get(from) ?? 0) + count);
  }
  return detached;
}

const notesOn = (counts: Map<Node, number>, note: 'held' | 'detached'): Text[] =>
  [...counts].flatMap(([{ about }, count]) => {
    const sentence = about.notes?.[note];
    return sentence && count > 0 ? [fill(sentence, { count })] : [];
  });

/** Finds all that goes with what was chosen, and refuses if it may not go. Writes nothing. */
export async function planDeletion(context: ActorContext, chosen: Chosen, lock: boolean): Promise<DeletionPlan> {
  const root = nodeOf(await readGraph(context), getTableName(chosen.table));
  const going = new RowSet();
  await gather(context, going, root, among(keyOf(root), chosen.keys), lock);
  const held = await gatherAbandoned(context, going, lock);
  await deletionProposed.emit(context, going);
  const detached = await checkStaying(context, going);

  const summaries: Summary[] = [];
  for (const node of inFeatureOrder(context, going.nodes))
    if (node.about.summarize) summaries.push(await node.about.summarize(context, [...going.of(node)]));
  const lastYear = Math.max(...summaries.map((summary) => summary.lastYear ?? 0));
  return {
    going,
    contents: summaries.flatMap(({ contents }) => contents),
    notes: [...notesOn(held, 'held'), ...notesOn(detached, 'detached')],
    retainedFromYear: summaries.some(({ retained }) => retained) ? lastYear || context.now.getUTCFullYear() : null,
    keptThroughYear: Math.max(0, ...summaries.map((summary) => summary.keptThroughYear ?? 0)) || null,
  };
}

/** The usual summary of a table: how many of its rows go. */
export const countedAs =
  (name: Text) =>
  async (_context: Context, keys: string[]): Promise<Summary> => ({ contents: [{ name, count: keys.length }] });
