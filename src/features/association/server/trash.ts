import { eq, inArray } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { companies } from '../../companies/server/tables.ts';
import type { Moving } from '../../trash/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { atAssociationOr, findAssociation } from './association.ts';
import { associationPartners, memberships } from './tables.ts';

/** A member's signed papers hang on their contract, and the employer's trash would show, and then purge, them. */
export async function keepMembersContracts(
  context: Context,
  { contractIds }: { contractIds: string[] },
): Promise<void> {
  if (contractIds.length === 0) return;
  const theirs = [eq(memberships.memberCustomerId, context.customerId), anyOf(memberships.contractId, contractIds)];
  const held = await atAssociationOr(context, 0, async (association) =>
    context.db.$count(memberships, ofCustomer(association, memberships, ...theirs)),
  );
  if (held > 0) throw refuse('CONTRACT_STILL_REFERRED');
}

async function keepCompanies(association: Context, companyIds: string[]): Promise<void> {
  const settings = await findAssociation(association);
  if (settings && companyIds.includes(settings.companyId))
    throw refuse('ASSOCIATION_KEEPS_COMPANY', { company: settings.legalName });
  const { companyId, companyName, state } = associationPartners;
  const [partner] = await association.db
    .select({ company: companyName })
    .from(associationPartners)
    .where(
      ofCustomer(association, associationPartners, anyOf(companyId, companyIds), inArray(state, ['invited', 'active'])),
    )
    .limit(1);
  if (partner) throw refuse('ASSOCIATION_KEEPS_PARTNER', partner);
}

export async function keepAssociationsRecords(context: Context, going: Moving): Promise<void> {
  const companyIds = going.keysOf(companies);
  if (companyIds.length > 0)
    await atAssociationOr(context, undefined, (association) => keepCompanies(association, companyIds));
  await keepMembersContracts(context, { contractIds: going.keysOf(contracts) });
}
