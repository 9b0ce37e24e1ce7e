import { eq, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { cutVisitsShort } from '../../identity/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { supportGrantInput, supportGrantShape, supportPermissions } from '../schemas.ts';
import { supportGrants } from './tables.ts';
import { makeToken } from './token.ts';

export type SupportGrant = typeof supportGrants.$inferSelect;
type Presented = z.input<typeof supportGrantShape>;

/** HR limited to some companies sees only the tokens that it made. */
function reached(context: ActorContext, ...conditions: (SQL | undefined)[]): SQL {
  const { scope, personId } = context.actor;
  return ofCustomer(
    context,
    supportGrants,
    scope.kind === 'customer' ? undefined : eq(supportGrants.grantedById, personId),
    ...conditions,
  );
}

export const isLive = ({ revokedAt, expiresAt }: SupportGrant, now: Date): boolean => !revokedAt && expiresAt > now;

export function stateOfGrant(grant: SupportGrant, now: Date): Presented['state'] {
  if (isLive(grant, now)) return grant.usedById ? 'in-use' : 'waiting';
  return grant.revokedAt ? 'revoked' : 'expired';
}

function present(grant: SupportGrant, grantedBy: string, now: Date): Presented {
  return {
    ...grant,
    state: stateOfGrant(grant, now),
    grantedBy,
    usedBy: grant.usedByName,
    createdAt: grant.createdAt.toISOString(),
    expiresAt: grant.expiresAt.toISOString(),
    can: { revoke: isLive(grant, now) },
  };
}

export async function grantSupport(
  context: ActorContext,
  { reason, hours }: z.output<typeof supportGrantInput>,
): Promise<Presented & { token: string }> {
  const { actor, customerId, now } = context;
  const token = makeToken(customerId);
  const expiresAt = new Date(now.getTime() + hours * 3_600_000);
  const [grant] = await context.db
    .insert(supportGrants)
    .values({ customerId, tokenHash: sha256(token), reason, grantedById: actor.personId, createdAt: now, expiresAt })
    .returning();
  await audit(context, { action: 'support-grant.created', subjectId: found(grant).id, after: { reason, hours } });
  return { ...present(found(grant), actor.name, now), token };
}

/** Revokes a token, whoever made it. */
export async function endGrant(context: Context, id: string): Promise<void> {
  const revoked = await context.db
    .update(supportGrants)
    .set({ revokedAt: context.now })
    .where(ofCustomer(context, supportGrants, eq(supportGrants.id, id), isNull(supportGrants.revokedAt)))
    .returning({ id: supportGrants.id });
  if (revoked.length === 0) return;
  await cutVisitsShort(context, id);
  await audit(context, { action: 'support-grant.revoked', subjectId: id });
}

export async function revokeSupport(context: ActorContext, id: string): Promise<void> {
  const [grant] = await context.db
    .select()
    .from(supportGrants)
    .where(reached(context, eq(supportGrants.id, id)));
  await endGrant(context, found(grant).id);
}

export const listSupportGrantsRoute = route({
  method: 'GET',
  path: '/support-grants',
  summary: 'The support tokens that were made, newest first',
  access: supportPermissions.grant,
  query: pageQuery,
  response: pageOf(supportGrantShape),
  async handle(context, { query }) {
    const page = await readPage(context, query, [[supportGrants.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ cursor, grant: supportGrants, grantedBy: people.name })
        .from(supportGrants)
        .innerJoin(people, ofCustomer(context, people, eq(people.id, supportGrants.grantedById)))
        .where(reached(context, after))
        .$dynamic(),
    );
    return mapPage(page, ({ grant, grantedBy }) => present(grant, grantedBy, context.now));
  },
});

export const grantSupportRoute = route({
  method: 'POST',
  path: '/support-grants',
  summary: 'Make a token, shown once, that lets one member of support see what the caller sees',
  access: supportPermissions.grant,
  body: supportGrantInput,
  response: supportGrantShape.extend({ token: z.string() }),
  status: 201,
  handle: (context, { body }) => grantSupport(context, body),
});

export const revokeSupportRoute = route({
  method: 'POST',
  path: '/support-grants/:id/revocation',
  summary: 'Revoke a token; whoever is using it stops at their next request',
  access: supportPermissions.grant,
  params: idParams,
  handle: (context, { params }) => revokeSupport(context, params.id),
});
