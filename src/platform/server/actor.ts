import { type AnyColumn, and, eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Permission } from '../shared/permission.ts';
import type { Role } from '../shared/roles.ts';
import type { PendingStep } from '../shared/sign-in-steps.ts';
import type { VisitKind } from '../shared/visit.ts';
import type { ActorContext, Context } from './context.ts';
import type { Db } from './database/database.ts';
import { Slot } from './feature.ts';
import { refuseRequest } from './refusal.ts';
import type { Services } from './services.ts';
import type { Suspension } from './suspension.ts';

/** Whose records a role reaches. `contractIds` is a subquery, so that a team follows today's manager. */
export type Scope =
  | { kind: 'customer' }
  | { kind: 'companies'; companyIds: string[] }
  | { kind: 'team'; contractIds: SQL }
  | { kind: 'own' };

export interface ActorSession {
  id: string;
  loginId: string;
  expiresAt: Date;
  pending: PendingStep[];
  /** The login has an authenticator, and this session has not yet given its code. */
  owesCode: boolean;
}

/** Who is really there during a visit. The actor is then the person whose rights they borrow. */
export interface Visitor {
  kind: VisitKind;
  personId: string;
  name: string;
  role: Role;
}

/** A person acting in one role at one customer. */
export interface Actor {
  customerId: string;
  personId: string;
  name: string;
  /** Null when the person has no role, or several and chose none. */
  role: Role | null;
  roles: Role[];
  /** Already cut down to the customer's access codes. */
  permissions: ReadonlySet<string>;
  scope: Scope;
  /** Null in a background job. */
  session: ActorSession | null;
  visitor: Visitor | null;
  /** It closes routes and leaves `permissions` whole, so that an export misses nothing and issued codes still work. */
  suspension: Suspension | null;
}

export interface Wanted {
  area: string | undefined;
  /** The session's owner, even during a visit. */
  owner: boolean;
}

/** How actors come to be. The access feature offers it. */
export interface ActorSource {
  /** Enters the actor's customer on `db`; refuses a token that is not a live session's. */
  fromToken(services: Services, db: Db, token: string, wanted: Wanted): Promise<Actor>;
  /** For work done later on a person's behalf, with the rights that they hold then. */
  forPerson(context: Context, personId: string, role: Role): Promise<Actor>;
}
export const actorSources = new Slot<ActorSource>();

export function actorSourceOf(services: Services): ActorSource {
  const [source] = actorSources.in(services);
  if (!source) throw new Error('No feature offers an actor source');
  return source;
}

export async function onBehalfOf(context: Context, personId: string, role: Role): Promise<ActorContext> {
  return { ...context, actor: await actorSourceOf(context.services).forPerson(context, personId, role) };
}

/** Whoever is really at the keyboard. */
export const inPerson = (actor: Actor): Pick<Actor, 'personId' | 'name' | 'role'> => actor.visitor ?? actor;

export function may(actor: Actor, permission: Permission): boolean {
  return actor.permissions.has(permission.id);
}

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!may(actor, permission)) throw refuseRequest('FORBIDDEN');
}

/** The columns by which a table's rows belong to someone. A scope that has no column here reaches none of them. */
export interface Ownership {
  customerId: AnyColumn;
  companyId?: AnyColumn;
  contractId?: AnyColumn;
  personId?: AnyColumn;
}

/** The one condition by which lists, counts, exports and batches keep to what the actor may reach. */
export function inScope(actor: Actor, columns: Ownership): SQL {
  return and(eq(columns.customerId, actor.customerId), narrowing(actor, columns)) ?? sql`false`;
}

function narrowing({ scope, personId }: Actor, columns: Ownership): SQL | undefined {
  if (scope.kind === 'customer') return undefined;
  if (scope.kind === 'companies' && columns.companyId) return inArray(columns.companyId, scope.companyIds);
  if (scope.kind === 'team' && columns.contractId) return sql`${columns.contractId} in (${scope.contractIds})`;
  if (scope.kind === 'own' && columns.personId) return eq(columns.personId, personId);
  return sql`false`;
}
