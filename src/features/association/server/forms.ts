import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { companies, companyUnits } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { inForce, termsOn } from '../../workers/server/index.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import { detailsShape, type MemberForm } from '../schemas.ts';
import { atAssociationOr } from './association.ts';
import { associationPartners } from './tables.ts';

export interface OwnForm extends MemberForm {
  contractId: string;
  companyId: string;
  partnerId: string;
}

/** The form, filled from the actor's record, for each of their current contracts at a partner company. */
export async function ownForms(context: ActorContext): Promise<OwnForm[]> {
  const { db, actor } = context;
  const today = dayOf(context.now);
  const { id, companyId, partnerCustomerId, state } = associationPartners;
  const partners = await atAssociationOr(context, [], async (association) =>
    db
      .select({ id, companyId })
      .from(associationPartners)
      .where(
        ofCustomer(association, associationPartners, eq(partnerCustomerId, actor.customerId), eq(state, 'active')),
      ),
  );
  const rows = await db
    .select({ contract: contracts, worker: workers, person: people, companyName: companies.name })
    .from(contracts)
    .innerJoin(workers, ofCustomer(context, workers, eq(workers.id, contracts.workerId)))
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, contracts.companyId)))
    .where(ofCustomer(context, contracts, eq(contracts.workerId, actor.personId), inForce(today, today)))
    .orderBy(contracts.id);
  const terms = await termsOn(
    context,
    rows.map(({ contract }) => contract.id),
    today,
  );
  const branchIds = [...terms.values()].flatMap(({ branchId }) => branchId ?? []);
  const branches = await db
    .select({ id: companyUnits.id, name: companyUnits.name })
    .from(companyUnits)
    .where(ofCustomer(context, companyUnits, anyOf(companyUnits.id, branchIds)));

  return rows.flatMap(({ contract, worker, person, companyName }) => {
    const partner = partners.find((one) => one.companyId === contract.companyId);
    if (!partner) return [];
    const { position = null, salary = null, branchId } = terms.get(contract.id) ?? {};
    return {
      ...{ contractId: contract.id, companyId: contract.companyId, partnerId: partner.id, companyName },
      ...{
        name: person.name,
        cpf: person.cpf,
        registration: contract.registration,
        admissionDate: contract.admissionDate,
      },
      ...{ position, salary, branch: branches.find((unit) => unit.id === branchId)?.name ?? null },
      details: detailsShape.parse({ ...person, ...worker, ...contract }),
    };
  });
}
