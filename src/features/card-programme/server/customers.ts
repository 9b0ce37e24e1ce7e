import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, hasWords } from '../../../platform/server/database/conditions.ts';
import { inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';

async function customerNames({ db }: Context, rows: readonly { holderId: string }[]): Promise<Map<string, string>> {
  const ids = rows.map(({ holderId }) => holderId);
  const named = await inDirectory(db, () =>
    db.select({ id: customers.id, name: customers.name }).from(customers).where(anyOf(customers.id, ids)),
  );
  return new Map(named.map(({ id, name }) => [id, name]));
}

export async function withCustomerNames<Row extends { holderId: string }>(
  context: Context,
  rows: readonly Row[],
): Promise<(Row & { customerName: string })[]> {
  const names = await customerNames(context, rows);
  return rows.map((row) => ({ ...row, customerName: names.get(row.holderId) ?? '' }));
}

export async function customersNamed({ db }: Context, search: string): Promise<string[]> {
  const rows = await inDirectory(db, () =>
    db.select({ id: customers.id }).from(customers).where(hasWords(customers.foldedName, search)),
  );
  return rows.map(({ id }) => id);
}

export const hasOperator = async ({ db }: Context): Promise<boolean> =>
  (await inDirectory(db, () => db.$count(customers, eq(customers.operator, true)))) > 0;
