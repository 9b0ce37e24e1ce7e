import { eq } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { companies, companySettings, companyUnits } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { termsOn } from '../../workers/server/index.ts';
import { contracts, workers } from '../../workers/server/tables.ts';
import { printedFields } from './printed-fields.ts';
import type { MergeValues } from './values.ts';

const managers = alias(people, 'managers');

/** What each contract's documents would print today, by contract id. It checks nobody's rights. */
export async function mergeValuesOf(
  context: Context,
  contractIds: Iterable<string>,
): Promise<Map<string, MergeValues>> {
  const { db, now } = context;
  const ids = [...contractIds];
  const rows = await db
    .select({ contract: contracts, worker: workers, person: people, company: companies, manager: managers.name })
    .from(contracts)
    .innerJoin(workers, ofCustomer(context, workers, eq(workers.id, contracts.workerId)))
    .innerJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, contracts.companyId)))
    .leftJoin(managers, ofCustomer(context, managers, eq(managers.id, contracts.managerId)))
    .where(ofCustomer(context, contracts, anyOf(contracts.id, ids)));
  const terms = await termsOn(context, ids, dayOf(now));
  const companyIds = rows.map(({ company }) => company.id);
  const units = await db
    .select({ id: companyUnits.id, name: companyUnits.name })
    .from(companyUnits)
    .where(ofCustomer(context, companyUnits, anyOf(companyUnits.companyId, companyIds)));
  const looks = await db
    .select({ id: companySettings.id, logo: companySettings.logo })
    .from(companySettings)
    .where(ofCustomer(context, companySettings, anyOf(companySettings.id, companyIds)));
  const unitNames = new Map(units.map(({ id, name }) => [id, name]));
  const logos = new Map(looks.map(({ id, logo }) => [id, logo]));

  return new Map(
    rows.map((row) => {
      const { contract, company } = row;
      const fields = printedFields({
        ...row,
        terms: terms.get(contract.id),
        unitNames,
        today: dayOf(now, company.timeZone),
      });
      return [contract.id, { companyId: company.id, logo: logos.get(company.id) ?? null, fields, answers: {} }];
    }),
  );
}
