import { eq } from 'drizzle-orm';
import { type Caller, type Context, enterCustomer, inCustomer } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { Text } from '../../../rules/language.ts';
import { customers } from './tables.ts';

/** A row as PostgreSQL gives it in JSON, by the names of its columns. */
export type StoredRow = Readonly<Record<string, unknown>>;

export type MergeVerdict =
  /** Equal keys cannot arise: they are random, or only the operator has such rows. */
  | { verdict: 'apart' }
  /** The merge's own code settles it. */
  | { verdict: 'special' }
  /** The absorbed customer's row is dropped. */
  | { verdict: 'keep-target' }
  /** `conflict` says what to do, and `label` names a row to the platform's administrator. */
  | { verdict: 'stop'; conflict: Text; label(row: StoredRow): string }
  /** The absorbed customer's numbers in `column` go after the other's. */
  | { verdict: 'renumber'; records: Text; column: string }
  /** Rows equal but for `ignoring` become one. Any other is given what `rename` returns, with 2, 3… until it is free. */
  | {
      verdict: 'unite';
      records: Text;
      ignoring?: readonly string[];
      label(row: StoredRow): string;
      rename?(row: StoredRow, attempt: number, clashing: readonly string[]): StoredRow;
    };

/** What a merge does where both customers have the same key in these unique indexes. */
export type MergeRule = MergeVerdict & { indexes: readonly string[] };
export const mergeRules = new Slot<MergeRule>();

/** Finds the customer into which one was merged. */
export const customerHeirs = new Slot<(context: Context, formerId: string) => Promise<string | undefined>>();

/** `inCustomer` for an id that was handed out inside a token, and so may have outlived its customer. */
export function inCustomerOrHeir<Result>(
  caller: Caller,
  customerId: string,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return inCustomer(caller, customerId, async (context) => {
    if (await context.db.$count(customers, eq(customers.id, customerId))) return work(context);
    for (const findHeir of customerHeirs.in(context.services)) {
      const heirId = await findHeir(context, customerId);
      if (!heirId) continue;
      await enterCustomer(context.db, heirId);
      return work({ ...context, customerId: heirId });
    }
    return work(context);
  });
}
