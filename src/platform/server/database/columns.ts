import { getTableName, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import {
  type AnyPgColumn,
  bigint,
  type ForeignKeyBuilder,
  foreignKey,
  type PgPolicy,
  type PrimaryKeyBuilder,
  pgPolicy,
  primaryKey,
  timestamp,
  uuid,
} from 'drizzle-orm/pg-core';
import { v7 } from 'uuid';
import type { Centavos } from '../../../rules/money.ts';

export const newId = (): string => v7();

/** For very many rows at once: each id is the one before plus one, which costs far less than drawing it. */
export function idsInSequence(): () => string {
  let [stem, count] = ['', 0];
  return () => {
    if (count % 0x1000 === 0) stem = newId().slice(0, -3);
    return stem + (0x1000 + (count++ % 0x1000)).toString(16).slice(1);
  };
}

export const instant = () => timestamp({ withTimezone: true, mode: 'date' });
export const money = () => bigint({ mode: 'number' }).$type<Centavos>();

/** The first two columns of every table that holds a customer's data. */
export const customerRow = () => ({ customerId: uuid().notNull(), id: uuid().notNull().$defaultFn(newId) });

// The setting reads as '' once a transaction that set it has ended.
const currentCustomer = sql`nullif(current_setting('cracha.customer_id', true), '')::uuid`;

export function onlyCurrentCustomer(column: 'customer_id' | 'id' = 'customer_id'): PgPolicy {
  return pgPolicy('current_customer', { using: sql`${sql.raw(column)} = ${currentCustomer}` });
}

interface CustomerTable {
  customerId: AnyPgColumn;
  id: AnyPgColumn;
}

/** The primary key and the row-level security of a table that starts with `customerRow()`. */
export function isolated(table: CustomerTable): [PrimaryKeyBuilder, PgPolicy] {
  return [primaryKey({ columns: [table.customerId, table.id] }), onlyCurrentCustomer()];
}

/** Foreign keys ignore row security, so a reference carries the customer too and cannot cross to another. */
export function reference(
  table: { customerId: AnyPgColumn },
  column: AnyPgColumn,
  target: CustomerTable,
): ForeignKeyBuilder {
  return foreignKey({
    name: `${getTableName(column.table)}_${toSnakeCase(column.name)}_fk`,
    columns: [table.customerId, column],
    foreignColumns: [target.customerId, target.id],
  });
}
