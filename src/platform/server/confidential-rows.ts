import { and, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Permission } from '../shared/permission.ts';
import { may } from './actor.ts';
import type { ActorContext } from './context.ts';
import { Slot } from './feature.ts';

/** Rows that being a main administrator does not open. The customer's export has only those that its asker may read. */
export interface ConfidentialRows {
  table: PgTable & { customerId: AnyPgColumn; id: AnyPgColumn };
  /** Without it, none is read. An export made with it cannot be downloaded by someone who has since lost it. */
  permission?: Permission;
  readable(context: ActorContext): SQL;
  /** For rows too large to be read by the hundred. */
  pageSize?: number;
}

export const confidentialRows = new Slot<ConfidentialRows>();

/** For a query on the table: leaves out what any feature keeps from this reader. */
export function disclosedTo(reader: ActorContext, table: PgTable): SQL | undefined {
  const guards = confidentialRows.in(reader.services).filter((guard) => guard.table === table);
  return and(
    ...guards.map(({ permission, readable }) =>
      !permission || may(reader.actor, permission) ? readable(reader) : sql`false`,
    ),
  );
}
