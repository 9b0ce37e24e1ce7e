import { type AnyColumn, and, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope, inForce } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { Span } from './span.ts';

export function join(
  { customerId }: ActorContext,
  table: PgTable & { customerId: AnyColumn; id: AnyColumn },
  id: SQLWrapper,
): SQL {
  return sql`join ${table} on ${table.customerId} = ${customerId} and ${table.id} = ${id}`;
}

/** What `workerNames` reads. */
export const joinNames = (context: ActorContext, personId: AnyColumn, companyId: AnyColumn): SQL =>
  sql`${join(context, people, personId)} ${join(context, companies, companyId)}`;

export const workerNames = { name: people.name, foldedName: people.foldedName, company: companies.name };

/** In the actor's scope and the company asked for, and in force at some time from the span's opening day on. */
export function contractsOf({ actor }: ActorContext, span: Span): SQL | undefined {
  return and(
    contractsInScope(actor),
    equalsIfGiven(contracts.companyId, span.companyId),
    inForce(span.ends[0] ?? span.firstDay, span.lastDay),
  );
}
