import { type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import { contracts } from './tables.ts';

export function contractsInScope(actor: Actor): SQL {
  const { customerId, companyId, id, workerId } = contracts;
  return inScope(actor, { customerId, companyId, contractId: id, personId: workerId });
}

/** The contract was in force on at least one day from `first` to `last`. */
export function inForce(first: string, last: string): SQL {
  return sql`(coalesce(${contracts.admissionDate} <= ${last}, true) and coalesce(${contracts.terminationDate} >= ${first}, true))`;
}
