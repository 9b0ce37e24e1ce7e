import { desc, eq, lte } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { companies } from '../../companies/server/tables.ts';
import { atCustomer, findOperatorId, inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type AssociationTerms, associationSettings, associationTerms } from './tables.ts';

export interface Association {
  name: string;
  /** Its legal entity, a company of the operator. */
  companyId: string;
  legalName: string;
  taxId: string;
}

/** Enters the operator, where the association's rows are, and comes back. The actor stays who they were. */
export async function atAssociation<Within extends Context, Result>(
  context: Within,
  work: (association: Within) => Promise<Result>,
): Promise<Result> {
  return atCustomer(context, await findOperatorId(context.db), ({ customerId }) => work({ ...context, customerId }));
}

export async function operatorIdOf(db: Db): Promise<string | null> {
  const [operator] = await inDirectory(db, () =>
    db.select({ id: customers.id }).from(customers).where(eq(customers.operator, true)),
  );
  return operator?.id ?? null;
}

/** `atAssociation` for code that runs in every portal, even one that has no operator. */
export async function atAssociationOr<Within extends Context, Result>(
  context: Within,
  otherwise: Result,
  work: (association: Within) => Promise<Result>,
): Promise<Result> {
  const operatorId = await operatorIdOf(context.db);
  if (!operatorId) return otherwise;
  return atCustomer(context, operatorId, ({ customerId }) => work({ ...context, customerId }));
}

export async function findAssociation(association: Context): Promise<Association | null> {
  const { name, companyId } = associationSettings;
  const [row] = await association.db
    .select({ name, companyId, legalName: companies.name, taxId: companies.taxId })
    .from(associationSettings)
    .innerJoin(companies, ofCustomer(association, companies, eq(companies.id, companyId)))
    .where(ofCustomer(association, associationSettings));
  return row ?? null;
}

export async function requireAssociation(association: Context): Promise<Association> {
  const settings = await findAssociation(association);
  if (!settings) throw refuse('ASSOCIATION_NOT_SET_UP');
  return settings;
}

export const newestTermsFirst = [desc(associationTerms.validFrom), desc(associationTerms.id)];

export async function associationTermsOn(association: Context, day: string): Promise<AssociationTerms | null> {
  const [terms] = await association.db
    .select()
    .from(associationTerms)
    .where(ofCustomer(association, associationTerms, lte(associationTerms.validFrom, day)))
    .orderBy(...newestTermsFirst)
    .limit(1);
  return terms ?? null;
}
