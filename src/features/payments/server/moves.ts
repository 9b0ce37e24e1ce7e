import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { idsInSequence, newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId } from '../../../platform/server/database/conditions.ts';
import { inEach, type Text } from '../../../rules/language.ts';
import { words } from '../locales/server.ts';
import type { BatchEventKind, PaymentState } from '../schemas.ts';
import { paymentsSettled } from './payable.ts';
import { loadPayments } from './select.ts';
import { type Release, stateOf } from './states.ts';
import { type BatchRow, type PaymentRow, paymentBatches, paymentEvents, payments } from './tables.ts';

const settledStates: PaymentState[] = ['paid', 'denied', 'returned', 'reversed', 'cancelled'];

export const together = (sentences: readonly Text[]): Text | null =>
  sentences.length === 0 ? null : inEach((language) => sentences.map((one) => one[language]).join(' '));

export async function recordHistory<Row extends Pick<PaymentRow, 'id' | 'batchId' | 'state'>>(
  context: Context,
  rows: readonly Row[],
  noteOf: (row: Row) => Text | null = () => null,
): Promise<void> {
  const [nextId, actorName] = [idsInSequence(), context.actor?.name ?? null];
  await insertMany(
    context,
    paymentEvents,
    rows.map((row) => ({
      ...{ id: nextId(), batchId: row.batchId, paymentId: row.id, kind: row.state },
      ...{ note: noteOf(row), actorName, at: context.now },
    })),
  );
}

/** Changes payments and writes their history. Every change must have the same keys. */
export async function movePayments(
  context: Context,
  rows: readonly PaymentRow[],
  changeOf: (row: PaymentRow) => Partial<PaymentRow>,
  noteOf?: (moved: PaymentRow) => Text | null,
): Promise<PaymentRow[]> {
  const changes = rows.map((row) => ({ ...changeOf(row), id: row.id }));
  await updateMany(context, payments, changes);
  const moved = rows.map((row, at) => ({ ...row, ...changes[at] }));
  await recordHistory(context, moved, noteOf);
  const settled = moved.filter(({ state }, at) => settledStates.includes(state) && state !== rows[at]?.state);
  if (settled.length > 0) await paymentsSettled.emit(context, settled);
  return moved;
}

/** Failed payments let go of their debts or, with null, take them back. */
export function release(
  context: Context,
  rows: readonly PaymentRow[],
  to: Release | null,
  note: Text | null = null,
): Promise<PaymentRow[]> {
  const changeOf = ({ outcome }: PaymentRow): Partial<PaymentRow> => ({
    release: to,
    state: stateOf({ outcome, release: to }),
  });
  return movePayments(context, rows, changeOf, () => note);
}

export async function replacedBy(context: Context, rows: readonly PaymentRow[]): Promise<PaymentRow[]> {
  const ids = rows.flatMap(({ replacesId }) => replacesId ?? []);
  return ids.length === 0 ? [] : loadPayments(context, anyOf(payments.id, ids));
}

/** These will not go, so those that they were to replace wait to be reprocessed again. */
export async function restoreReplaced(context: Context, rows: readonly PaymentRow[]): Promise<void> {
  await release(context, await replacedBy(context, rows), null, words.replacementDropped);
}

export async function cancelUnsent(
  context: Context,
  rows: readonly PaymentRow[],
  reasonOf: (row: PaymentRow) => Text,
): Promise<void> {
  await movePayments(context, rows, (row) => ({ state: 'cancelled', reasons: [reasonOf(row)] }), reasonOf);
  await restoreReplaced(context, rows);
}

export async function recordBatchEvent(
  context: ActorContext,
  batch: BatchRow,
  kind: BatchEventKind,
  { note = null, after }: { note?: Text | null; after?: object } = {},
): Promise<void> {
  const { customerId, actor, now } = context;
  await context.db
    .insert(paymentEvents)
    .values({ customerId, id: newId(), batchId: batch.id, kind, note, actorName: actor.name, at: now });
  await audit(context, {
    action: `payment-batch.${kind}`,
    subjectId: batch.id,
    companyId: batch.companyId,
    after: { ...after, ...(note && { reason: note['pt-BR'] }) },
  });
}

export async function changeBatch(context: Context, batch: BatchRow, change: Partial<BatchRow>): Promise<BatchRow> {
  await context.db
    .update(paymentBatches)
    .set(change)
    .where(byId(context, paymentBatches, batch.id));
  return { ...batch, ...change };
}

export const withPreparer = ({ actor }: ActorContext, { preparerIds }: BatchRow): string[] => [
  ...new Set([...preparerIds, actor.personId]),
];
