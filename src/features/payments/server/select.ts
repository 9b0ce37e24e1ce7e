import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { found } from '../../../platform/server/refusal.ts';
import { inReach } from '../../banking/server/index.ts';
import { type PaymentState, unsentStates } from '../schemas.ts';
import { type BatchRow, type PaymentRow, paymentBatches, payments } from './tables.ts';

/** Every write takes this first, and so reads what it decides on after the others have ended. The triggers take it too. */
export const lockPayments = (context: Context): Promise<void> => takeTurn(context, 'payments');

export const inState = (...states: PaymentState[]): SQL => inArray(payments.state, states);
export const itsBatch = and(
  eq(paymentBatches.customerId, payments.customerId),
  eq(paymentBatches.id, payments.batchId),
);
export const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** It checks nobody's scope. */
export function loadPayments(context: Context, ...conditions: (SQL | undefined)[]): Promise<PaymentRow[]> {
  return context.db
    .select()
    .from(payments)
    .where(ofCustomer(context, payments, ...conditions))
    .orderBy(payments.id);
}

export const unsentOf = (context: Context, batch: BatchRow): Promise<PaymentRow[]> =>
  loadPayments(context, eq(payments.batchId, batch.id), inState(...unsentStates));

export async function findBatch(context: ActorContext, id: string): Promise<BatchRow> {
  const [batch] = await context.db
    .select()
    .from(paymentBatches)
    .where(and(inReach(context.actor, paymentBatches), eq(paymentBatches.id, id)));
  return found(batch);
}

export async function lockBatch(context: ActorContext, id: string): Promise<BatchRow> {
  await lockPayments(context);
  return findBatch(context, id);
}

/** All of them or none. */
export async function lockChosen(context: ActorContext, ids: readonly string[], among?: SQL): Promise<PaymentRow[]> {
  await lockPayments(context);
  const rows = await loadPayments(context, inReach(context.actor, payments), anyOf(payments.id, ids), among);
  return found(rows.length === new Set(ids).size ? rows : null);
}

export const lockPayment = async (context: ActorContext, id: string): Promise<PaymentRow> =>
  found((await lockChosen(context, [id]))[0]);
