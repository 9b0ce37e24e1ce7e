import { and, eq, type SQL } from 'drizzle-orm';
import { type Actor, inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { findPerson } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type Admission, admissions } from './tables.ts';

export function admissionsInScope(actor: Actor): SQL {
  return inScope(actor, { customerId: admissions.customerId, companyId: admissions.companyId });
}

const reached = ({ actor }: ActorContext, id: string): SQL | undefined =>
  and(admissionsInScope(actor), eq(admissions.id, id));

export async function findAdmission(context: ActorContext, id: string): Promise<Admission> {
  return found((await context.db.select().from(admissions).where(reached(context, id)))[0]);
}

/** Every write to an admission or its items starts here or in `lockUnscoped`, so they take turns. */
export async function lockAdmission(context: ActorContext, id: string): Promise<Admission> {
  return found((await context.db.select().from(admissions).where(reached(context, id)).for('update'))[0]);
}

/** For the hire, whose pass names it, and for jobs. */
export async function lockUnscoped(context: Context, id: string): Promise<Admission | undefined> {
  const [admission] = await context.db
    .select()
    .from(admissions)
    .where(byId(context, admissions, id))
    .for('update');
  return admission;
}

export async function changeAdmission(
  context: Context,
  admission: Admission,
  changes: Partial<Admission>,
): Promise<Admission> {
  await context.db
    .update(admissions)
    .set(changes)
    .where(byId(context, admissions, admission.id));
  return { ...admission, ...changes };
}

export async function isOwn(context: ActorContext, { cpf }: Pick<Admission, 'cpf'>): Promise<boolean> {
  return (await findPerson(context, context.actor.personId)).cpf === cpf;
}

export async function requireAnothers(context: ActorContext, admission: Pick<Admission, 'cpf'>): Promise<void> {
  if (await isOwn(context, admission)) throw refuse('ADMISSION_OWN');
}

export function requireVersion(admission: Admission, version: number): void {
  if (admission.version !== version) throw refuse('ADMISSION_CHANGED');
}

/** Names the permission, since the route's own is held and a bare refusal would puzzle. */
export function requireAlso({ actor }: ActorContext, permission: Permission): void {
  if (!may(actor, permission)) throw refuse('ADMISSION_BEYOND_PROFILE', { permission: permission.name });
}
