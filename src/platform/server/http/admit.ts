import { type Actor, actorSourceOf, requirePermission } from '../actor.ts';
import type { Db } from '../database/database.ts';
import { refuseRequest } from '../refusal.ts';
import type { Access, OpenCall } from './route.ts';

/** Finds who is calling and holds them to the route's access, before any of their input is looked at. */
export async function admit(
  { services, request }: OpenCall,
  db: Db,
  access: Exclude<Access, 'public'>,
): Promise<Actor> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (!token) throw refuseRequest('UNAUTHENTICATED');
  const area = request.headers['x-profile']?.toString() || undefined;
  const actor = await actorSourceOf(services).fromToken(services, db, token, area);

  if (access === 'signing-in') return actor;
  if (actor.session?.pending.length) throw refuseRequest('STEP_PENDING');
  if (access === 'signed-in') return actor;
  if (!area && actor.roles.length > 1) throw refuseRequest('PROFILE_REQUIRED');
  requirePermission(actor, access);
  return actor;
}
