import { z } from 'zod';
import { type Actor, actorSourceOf, requirePermission } from '../actor.ts';
import { audit } from '../audit/audit.ts';
import { contextOf } from '../context.ts';
import type { Db } from '../database/database.ts';
import { refuseRequest } from '../refusal.ts';
import { outlastsSuspension } from '../suspension.ts';
import type { Guard, OpenCall } from './route.ts';

type Guarded = Guard & { method: string; path: string };

export const bearerToken = ({ request }: Pick<OpenCall, 'request'>): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

function isOpenTo({ visitor }: Actor, { access, method }: Guarded): boolean {
  if (!visitor) return true;
  if (access === 'in-person') return false;
  if (typeof access === 'string') return method === 'GET';
  if (access.visitors === 'all' && method === 'GET') return true;
  return access.visitors === 'support' && visitor.kind === 'support';
}

/** The route and not the address, which may hold a search for a name. */
function recordVisitorsRead(call: OpenCall, db: Db, actor: Actor, { path }: Guarded): Promise<void> {
  const subjectId = z.object({ id: z.uuid() }).safeParse(call.request.params).data?.id;
  return audit(contextOf({ ...call, actor }, db, actor.customerId), {
    action: 'visit.read',
    subjectId,
    personId: actor.personId,
    after: { route: path },
  });
}

/** Finds who is calling and holds them to the route's access, before any of their input is looked at. */
export async function admit(call: OpenCall, db: Db, route: Guarded): Promise<Actor> {
  const { services, request } = call;
  const { access, step } = route;
  const token = bearerToken(call);
  if (!token) throw refuseRequest('UNAUTHENTICATED');
  const area = request.headers['x-profile']?.toString() || undefined;
  const actor = await actorSourceOf(services).fromToken(services, db, token, { area, owner: access === 'signing-in' });
  if (access === 'signing-in') return actor;

  const [owed] = actor.session?.pending ?? [];
  if (owed && owed !== step) throw refuseRequest('STEP_PENDING');
  if (!isOpenTo(actor, route)) throw refuseRequest('IN_PERSON_ONLY');
  if (typeof access !== 'string') {
    if (!area && actor.roles.length > 1) throw refuseRequest('PROFILE_REQUIRED');
    requirePermission(actor, access);
    if (!outlastsSuspension(actor, access, route.method === 'GET' ? 'read' : 'write'))
      throw refuseRequest('CUSTOMER_SUSPENDED');
  }
  if (actor.visitor && route.method === 'GET') await recordVisitorsRead(call, db, actor, route);
  return actor;
}
