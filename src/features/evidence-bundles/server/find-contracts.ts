import { and, eq, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { BundleContract } from './bundle-source.ts';

export type FoundContract = Omit<BundleContract, 'spans'> & {
  admissionDate: string | null;
  terminationDate: string | null;
};

/** Those within the caller's scope, by name and then oldest first. */
export function findContracts(context: ActorContext, condition: SQL | undefined): Promise<FoundContract[]> {
  const { id, workerId: personId, companyId, registration, admissionDate, terminationDate } = contracts;
  return context.db
    .select({
      ...{ id, personId, companyId, registration, admissionDate, terminationDate },
      ...{ name: people.name, cpf: people.cpf, companyName: companies.name, companyTaxId: companies.taxId },
    })
    .from(contracts)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, personId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, companyId)))
    .where(and(contractsInScope(context.actor), condition))
    .orderBy(people.foldedName, personId, admissionDate, id);
}
