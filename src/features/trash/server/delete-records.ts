import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { type Route, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { idField } from '../../../platform/shared/fields.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { fold } from '../../../rules/names.ts';
import { type Preview, previewShape, reasonInput } from '../schemas.ts';
import { actOn } from './acts.ts';
import { deadlineAfter } from './deadlines.ts';
import { among, columnOf, here, keyOf, lockTrash, tableOf, withReferencesDeferred } from './graph.ts';
import { planDeletion, stayingWith } from './plan-deletion.ts';
import { presentContents } from './present.ts';
import { schedulePurge } from './purge.ts';
import type { RowSet } from './row-set.ts';
import { deletedLinks, deletedRows, deletions } from './tables.ts';
import { type Chosen, type TrashKind, trashKinds } from './trash-kind.ts';
import { recordsDeleting } from './trash-table.ts';

/** Blanks, or deletes, the rows that refer to those going and do not follow them. */
async function release(context: Context, deletionId: string, going: RowSet): Promise<void> {
  const { db, customerId } = context;
  for (const reference of going.nodes.flatMap(({ incoming }) => incoming)) {
    const { from, column, to, rule } = reference;
    if (rule !== 'vanishes' && rule !== 'detaches') continue;
    const staying = stayingWith(context, going, reference, going.of(to));
    if (rule === 'vanishes') {
      await db.execute(sql`delete from ${tableOf(from)} where ${staying}`);
      continue;
    }
    await db.execute(sql`
      insert into ${deletedLinks} (customer_id, id, deletion_id, table_name, column_name, target, keys)
      select ${customerId}::uuid, gen_random_uuid(), ${deletionId}::uuid, ${from.name}::text, ${column}::text,
             ${columnOf(from, column)}, array_agg(${keyOf(from)}::text)
        from ${tableOf(from)} where ${staying} group by ${columnOf(from, column)}`);
    await db.execute(sql`update ${tableOf(from)} set ${sql.identifier(column)} = null where ${staying}`);
  }
}

/** All are copied before any is deleted, since deleting one may cascade to another. */
async function moveToTrash(context: Context, deletionId: string, going: RowSet): Promise<void> {
  const { db, customerId } = context;
  const moved = going.nodes.map((node) => ({
    node,
    rows: sql`${tableOf(node)} where ${here(context, node)} and ${among(keyOf(node), going.of(node))}`,
  }));
  for (const { node, rows } of moved) {
    await db.execute(sql`
      insert into ${deletedRows} (customer_id, id, deletion_id, table_name, key, data)
      select ${customerId}::uuid, gen_random_uuid(), ${deletionId}::uuid, ${node.name}::text, ${keyOf(node)}::text,
             to_jsonb(${tableOf(node)}.*) - 'customer_id'
        from ${rows}`);
  }
  await withReferencesDeferred(context, async () => {
    await release(context, deletionId, going);
    for (const { rows } of moved) await db.execute(sql`delete from ${rows}`);
  });
}

function choose(context: ActorContext, kind: TrashKind, ids: readonly string[]): Promise<Chosen> {
  const [first, ...others] = new Set(ids);
  return kind.choose(context, [found(first), ...others]);
}

async function previewDeletion(context: ActorContext, kind: TrashKind, ids: readonly string[]): Promise<Preview> {
  const { language } = context;
  const chosen = await choose(context, kind, ids);
  const plan = await planDeletion(context, chosen, false);
  return {
    title: chosen.title[language],
    detail: chosen.detail?.[language] ?? null,
    contents: presentContents(plan.contents, language),
    notes: plan.notes.map((note) => note[language]),
    retained: plan.retainedFromYear !== null,
    recoverableUntil: deadlineAfter(context.now).toISOString(),
  };
}

/** Moves the records, and all that goes with them, to the trash. */
export async function deleteRecords(
  context: ActorContext,
  kind: TrashKind,
  ids: readonly string[],
  reason: string,
): Promise<{ id: string }> {
  const { actor, now } = context;
  await lockTrash(context);
  const chosen = await choose(context, kind, ids);
  const { going, contents, retainedFromYear, keptThroughYear } = await planDeletion(context, chosen, true);
  await recordsDeleting.emit(context, going);

  const words = [...Object.values(chosen.title), ...(chosen.names ?? []), reason, actor.name];
  const [inserted] = await context.db
    .insert(deletions)
    .values({
      customerId: context.customerId,
      kind: kind.id,
      title: chosen.title,
      detail: chosen.detail,
      contents,
      searchText: fold([...new Set(words)].join(' ')),
      taxIds: [...new Set(chosen.taxIds)],
      personId: chosen.personId,
      companyIds: [...new Set(chosen.companyIds)],
      permissions: [...new Set(chosen.seenWith.map(({ id }) => id))],
      reason,
      deletedAt: now,
      deletedById: actor.personId,
      deletedByName: actor.name,
      recoverableUntil: deadlineAfter(now),
      retainedFromYear,
      keptThroughYear,
    })
    .returning();
  const deletion = found(inserted);
  await moveToTrash(context, deletion.id, going);
  await audit(context, actOn(deletion, 'deletion.made', { reason }));
  await schedulePurge(context);
  return { id: deletion.id };
}

function routesOf(kind: TrashKind): Route[] {
  const ids = z
    .array(idField)
    .min(1)
    .max(kind.most ?? 1);
  return [
    route({
      method: 'POST',
      path: `/deletions/${kind.path}/preview`,
      summary: `What deleting these ${kind.path} would take along, or why they cannot be deleted; it changes nothing`,
      access: kind.permission,
      body: z.object({ ids }),
      response: previewShape,
      handle: (context, { body }) => previewDeletion(context, kind, body.ids),
    }),
    route({
      method: 'POST',
      path: `/deletions/${kind.path}`,
      summary: `Delete ${kind.path}, with a reason; they can be recovered for 90 days`,
      access: kind.permission,
      body: reasonInput.extend({ ids }),
      response: z.object({ id: z.uuid() }),
      status: 201,
      handle: (context, { body }) => deleteRecords(context, kind, body.ids, body.reason),
    }),
  ];
}

/** Everything that a feature has to list for these kinds to be deleted and recovered. */
export function trashable(
  kinds: readonly TrashKind[],
  offers: readonly Offer[],
): { permissions: Permission[]; routes: Route[]; offers: Offer[] } {
  return {
    permissions: [...new Set(kinds.map(({ permission }) => permission))],
    routes: kinds.flatMap(routesOf),
    offers: [...kinds.map((kind) => trashKinds.offer(kind)), ...offers],
  };
}
