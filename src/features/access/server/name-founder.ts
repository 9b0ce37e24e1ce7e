import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addPeople, type PersonDetails, updatePeople } from '../../identity/server/index.ts';
import { grantRole } from './grants.ts';
import { roleGrants } from './tables.ts';

/** Names the main administrator of a customer that nobody has entered yet, or corrects who was named. */
export async function nameFounder(context: Context, person: PersonDetails): Promise<void> {
  // The role goes first, since the last main administrator cannot be given another CPF.
  const withdrawn = await context.db
    .delete(roleGrants)
    .where(ofCustomer(context, roleGrants, eq(roleGrants.personId, person.id)))
    .returning({ id: roleGrants.id });
  await (withdrawn.length > 0 ? updatePeople : addPeople)(context, [person]);
  await grantRole(context, person.id, { role: 'RH', main: true });
}
