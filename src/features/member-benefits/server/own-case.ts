import type { ActorContext } from '../../../platform/server/context.ts';
import { isOwnMembership, type Member } from '../../association/server/index.ts';
import { findPerson } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';

export async function requireAnother(association: ActorContext, member: Member): Promise<void> {
  if (await isOwnMembership(association, member)) throw refuse('OWN_BENEFIT');
}

/** The same test for a whole list, in one query. */
export async function othersThanActor(
  association: ActorContext,
): Promise<(member: Pick<Member, 'personId' | 'cpf'>) => boolean> {
  const { id, cpf } = await findPerson(association, association.actor.personId);
  return (member) => member.personId !== id && member.cpf !== cpf;
}
