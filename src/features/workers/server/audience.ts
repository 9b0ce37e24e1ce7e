import { and, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import type { WaitingCount } from '../../../platform/server/waiting.ts';
import { findCompany } from '../../companies/server/index.ts';
import type { LoginState } from '../../identity/schemas.ts';
import { loginStateOf, protectedPeople, requireUnprotected } from '../../identity/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type Audience, workerPermissions } from '../schemas.ts';
import { workersWhere } from './list-workers.ts';

export interface Addressee {
  id: string;
  cpf: string;
  name: string;
  email: string | null;
  cellPhone: string | null;
  login: LoginState;
}

const withoutAccess = { status: 'active', login: 'none' } as const;

function selectAddressees(context: ActorContext, where: SQL | undefined): Promise<Addressee[]> {
  const { id, cpf, name, email, cellPhone } = people;
  return context.db
    .select({ id, cpf, name, email, cellPhone, login: loginStateOf(context.now) })
    .from(people)
    .where(where)
    .orderBy(people.foldedName, id);
}

/** All of these workers, whose logins the actor may manage, or none. */
export async function findAddressees(context: ActorContext, workerIds: readonly string[]): Promise<Addressee[]> {
  const addressees = await selectAddressees(context, and(workersWhere(context, {}), anyOf(people.id, workerIds)));
  if (addressees.length !== new Set(workerIds).size) throw refuseRequest('NOT_FOUND');
  if (addressees.some(({ id }) => id === context.actor.personId)) throw refuse('OWN_LOGIN');
  await requireUnprotected(context, workerIds);
  return addressees;
}

/** Those who are to get a credential. "Everyone" passes over the people whom the actor may not give one. */
export async function findAudience(context: ActorContext, audience: Audience): Promise<Addressee[]> {
  if ('workerIds' in audience) {
    const addressees = await findAddressees(context, audience.workerIds);
    const blocked = addressees.find(({ login }) => login === 'blocked');
    if (blocked) throw refuse('WORKER_BLOCKED', { name: blocked.name });
    return addressees;
  }
  const { companyId } = audience;
  if (companyId) await findCompany(context, companyId);
  const everyone = await selectAddressees(context, workersWhere(context, { ...withoutAccess, companyId }));
  const guarded = await protectedPeople(
    context,
    everyone.map(({ id }) => id),
  );
  return everyone.filter(({ id }) => !guarded.has(id));
}

export const workersWithoutAccess: WaitingCount = {
  id: 'workersWithoutAccess',
  permission: workerPermissions.credentials,
  count: (context) => context.db.$count(people, workersWhere(context, withoutAccess)),
};
