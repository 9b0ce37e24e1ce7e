import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';

async function cpfOf(context: Context, personId: string): Promise<string | undefined> {
  const [person] = await context.db
    .select({ cpf: people.cpf })
    .from(people)
    .where(byId(context, people, personId));
  return person?.cpf;
}

/** Whether a person of any customer is the one acting. By CPF, since one human is a different person at each. */
export async function isActor(context: ActorContext, customerId: string, personId: string): Promise<boolean> {
  const cpf = await atCustomer(context, customerId, (there) => cpfOf(there, personId));
  return cpf === (await cpfOf(context, context.actor.personId));
}
