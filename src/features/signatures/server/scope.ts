import { and, eq, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope, may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { signaturePermissions } from '../schemas.ts';
import { findRequests, lockRequests } from './records.ts';
import { signatureKinds } from './signature-kind.ts';
import { type SignatureRequest, signatureRequests } from './tables.ts';

const { customerId, companyId, contractId, workerId, subjectKind, subjectId, sensitive } = signatureRequests;

/** The one condition on `signatureRequests` for staff: their companies or team, and what the subject's kind shows them. */
export function followed(context: ActorContext): SQL {
  const kinds = signatureKinds.in(context.services);
  const described = kinds.map(({ kind }) => kind);
  const inSight = or(
    and(notInArray(subjectKind, described), eq(sensitive, false)),
    ...kinds.map((one) => and(eq(subjectKind, one.kind), sql`${subjectId} in (${one.sight(context).getSQL()})`)),
  );
  return and(inScope(context.actor, { customerId, companyId, contractId, personId: workerId }), inSight) ?? sql`false`;
}

function selectedByKind(context: Context, selection: 'replaced' | 'forTakers'): SQL {
  const ways = signatureKinds.in(context.services).map((one) => {
    const ids = one[selection]?.(context);
    return ids && and(eq(subjectKind, one.kind), sql`${subjectId} in (${ids.getSQL()})`);
  });
  return or(...ways) ?? sql`false`;
}

export const isReplaced = (context: Context): SQL => selectedByKind(context, 'replaced');
export const isForTakers = (context: Context): SQL => selectedByKind(context, 'forTakers');

/** Somebody in HR has to act. */
export const isStuck = sql`(${signatureRequests.state} = 'review' or ${signatureRequests.seal} = 'failed')`;

export async function findFollowed(context: ActorContext, id: string): Promise<SignatureRequest> {
  return found((await findRequests(context, [id], followed(context)))[0]);
}

export async function lockFollowed(context: ActorContext, id: string): Promise<SignatureRequest> {
  return found((await lockRequests(context, [id], followed(context)))[0]);
}

export const isOwn = (actor: Actor, request: SignatureRequest): boolean => request.workerId === actor.personId;

const isAnothersToManage = (actor: Actor, request: SignatureRequest): boolean =>
  actor.scope.kind === 'team' && request.requestedById !== actor.personId;

/** To cancel it or change its signers: never one's own document, and a manager only what they sent. */
export const mayManage = (actor: Actor, request: SignatureRequest): boolean =>
  may(actor, signaturePermissions.manage) && !isOwn(actor, request) && !isAnothersToManage(actor, request);

export async function lockManaged(context: ActorContext, id: string): Promise<SignatureRequest> {
  const request = await lockFollowed(context, id);
  if (isOwn(context.actor, request)) throw refuse('SIGNATURE_OWN_DOCUMENT');
  if (isAnothersToManage(context.actor, request)) throw refuse('SIGNATURE_NOT_THE_SENDER');
  return request;
}
