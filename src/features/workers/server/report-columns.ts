import { type AnyColumn, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { text } from '../../../rules/language.ts';
import { companies, companyUnits } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { commonHeaders, type ReportColumn } from '../../reports/server/index.ts';
import { workerPermissions } from '../schemas.ts';
import { contracts, contractTerms } from './tables.ts';

// What every dataset about workers shares, so that the same column has one id, name and permission in all of them.

export const workerColumns = {
  company: { header: commonHeaders.company, type: 'text' },
  worker: { header: commonHeaders.worker, type: 'text' },
  registration: { header: commonHeaders.registration, type: 'text', width: 12 },
  cpf: { header: commonHeaders.cpf, type: 'identity', permission: workerPermissions.view },
} satisfies Record<string, ReportColumn<never>>;

export const workerValues = {
  company: companies.name,
  worker: people.name,
  registration: contracts.registration,
  cpf: people.cpf,
};

export const workerKeys = { company: companies.id, worker: people.id };

/** After `contracts`, for `workerValues`. A document gives the company that it had when it was issued. */
export function joinNames(context: Context, companyId: AnyColumn = contracts.companyId): SQL {
  return sql`join ${people} on ${ofCustomer(context, people, eq(people.id, contracts.workerId))}
    join ${companies} on ${ofCustomer(context, companies, eq(companies.id, companyId))}`;
}

/** The same, after a table of records that belong to a contract. */
export function joinWorker(context: Context, record: { contractId: AnyColumn; companyId: AnyColumn }): SQL {
  return sql`join ${contracts} on ${ofCustomer(context, contracts, eq(contracts.id, record.contractId))}
    ${joinNames(context, record.companyId)}`;
}

/** After `contracts`: `contractTerms` then stands for the terms of that day. */
export function joinTermsOn(context: Context, day: SQLWrapper | string): SQL {
  const { contractId, validFrom } = contractTerms;
  return sql`left join lateral (
    select * from ${contractTerms} where ${ofCustomer(context, contractTerms, eq(contractId, contracts.id))}
    order by ${validFrom} > ${day}::date, abs(${validFrom} - ${day}::date) limit 1) ${contractTerms} on true`;
}

export const placeColumns = {
  allocation: { header: text('Lotação', 'Allocation', 'Asignación'), type: 'text' },
  taker: { header: text('Tomador', 'Service taker', 'Tomador'), type: 'text' },
} satisfies Record<string, ReportColumn<never>>;

export const unitName = (context: Context, id: AnyColumn): SQL =>
  sql`(select ${companyUnits.name} from ${companyUnits} where ${ofCustomer(context, companyUnits, eq(companyUnits.id, id))})`;

export function placeValues(
  context: Context,
  place: { allocationId: AnyColumn; takerId: AnyColumn } = contractTerms,
): Record<keyof typeof placeColumns, SQL> {
  return { allocation: unitName(context, place.allocationId), taker: unitName(context, place.takerId) };
}
