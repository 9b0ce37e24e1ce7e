import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { holdersOf } from '../../access/server/index.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import { resellerPeople, resellers } from '../../resellers/server/tables.ts';
import { solutionNotices } from '../locales/server.ts';
import { solutionPath } from '../paths.ts';
import { solutionPermissions } from '../schemas.ts';
import { nameOf, type SolutionRequest } from './request.ts';

async function peopleOfItsReseller(operator: Context, customerId: string): Promise<string[]> {
  const rows = await operator.db
    .select({ id: resellerPeople.id })
    .from(customerAccounts)
    .innerJoin(resellers, ofCustomer(operator, resellers, eq(resellers.id, customerAccounts.resellerId)))
    .innerJoin(resellerPeople, ofCustomer(operator, resellerPeople, eq(resellerPeople.resellerId, resellers.id)))
    .where(
      ofCustomer(
        operator,
        customerAccounts,
        eq(customerAccounts.managedCustomerId, customerId),
        eq(resellers.active, true),
      ),
    );
  return rows.map(({ id }) => id);
}

export async function tellSellers(operator: Context, request: SolutionRequest, company: string): Promise<void> {
  const itsReseller = await peopleOfItsReseller(operator, request.requesterCustomerId);
  const links = new Map<string, string>();
  for (const { personId } of await holdersOf(operator, 'REVENDEDOR', [solutionPermissions.answer]))
    if (itsReseller.includes(personId)) links.set(personId, '/revendedor/solucoes?state=open');
  for (const { personId } of await holdersOf(operator, 'ADMIN', [solutionPermissions.answer]))
    links.set(personId, '/admin/solucoes?state=open');
  const values = { company, title: nameOf(request) };
  await notify(
    operator,
    solutionNotices.requested,
    [...links].map(([personId, link]) => ({ personId, values, link })),
  );
}

export function tellRequester(context: Context, request: SolutionRequest): Promise<void> {
  const { requesterId: personId, solution } = request;
  return atCustomer(context, request.requesterCustomerId, async (there) => {
    if ((await there.db.$count(people, byId(there, people, personId))) === 0) return;
    const values = { title: nameOf(request) };
    await notify(there, solutionNotices.answered, [{ personId, values, link: solutionPath(solution) }]);
  });
}
