import { and, eq, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { type Actor, inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { companyPermissions, companyShape } from '../schemas.ts';
import { companies } from './tables.ts';

export type Company = typeof companies.$inferSelect;

export function companiesInScope(actor: Actor): SQL {
  return inScope(actor, { customerId: companies.customerId, companyId: companies.id });
}

export async function findCompany(context: ActorContext, id: string): Promise<Company> {
  const [company] = await context.db
    .select()
    .from(companies)
    .where(and(companiesInScope(context.actor), eq(companies.id, id)));
  return found(company);
}

export function presentCompany(actor: Actor, company: Company): z.input<typeof companyShape> {
  return { ...company, can: { edit: may(actor, companyPermissions.edit) } };
}

export const getCompanyRoute = route({
  method: 'GET',
  path: '/companies/:id',
  summary: 'One company',
  access: companyPermissions.view,
  params: idParams,
  response: companyShape,
  handle: async (context, { params }) => presentCompany(context.actor, await findCompany(context, params.id)),
});
