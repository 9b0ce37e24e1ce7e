import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { atCustomer, inDirectory } from './directory.ts';
import { customers } from './tables.ts';

/** For work on the side of an ordinary request, which a store without an operator must not refuse. */
export async function atOperatorIfAny<Result>(
  context: Context,
  work: (there: Context) => Promise<Result>,
): Promise<Result | undefined> {
  const { db } = context;
  const [operator] = await inDirectory(db, () =>
    db.select({ id: customers.id }).from(customers).where(eq(customers.operator, true)),
  );
  return operator && atCustomer(context, operator.id, work);
}

export async function namesOfCustomers({ db }: Context, ids: Iterable<string>): Promise<Map<string, string>> {
  const rows = await inDirectory(db, () =>
    db.select({ id: customers.id, name: customers.name }).from(customers).where(anyOf(customers.id, ids)),
  );
  return new Map(rows.map(({ id, name }) => [id, name]));
}

/** Reads, for one page of the operator's rows, what stays at their customers: one visit to each, and answers by id. */
export async function readAtCustomers<Value>(
  context: Context,
  wanted: readonly { customerId: string; id: string }[],
  read: (there: Context, ids: string[]) => Promise<[id: string, value: Value][]>,
): Promise<Map<string, Value>> {
  const values = new Map<string, Value>();
  for (const [customerId, own] of groupsByKey(wanted, (one) => one.customerId)) {
    const ids = own.map(({ id }) => id);
    for (const [id, value] of await atCustomer(context, customerId, (there) => read(there, ids))) values.set(id, value);
  }
  return values;
}
