import { eq, gt, isNull, or, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { rightsOf } from '../../access/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { beginVisit, findPerson } from '../../identity/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { refuse, supportEnteredNotice } from '../locales/server.ts';
import { supportPermissions, supportVisitInput } from '../schemas.ts';
import type { SupportGrant } from './grant-support.ts';
import { supportGrants } from './tables.ts';
import { customerOfToken } from './token.ts';

const visitMilliseconds = 60 * 60_000;

/** The first member of support to use a token is the only one who can. */
async function claimToken(context: ActorContext, customerId: string, which: SQL): Promise<SupportGrant> {
  const { personId, name } = context.actor;
  return atCustomer(context, customerId, async (there) => {
    const { revokedAt, expiresAt, usedById } = supportGrants;
    const free = or(isNull(usedById), eq(usedById, personId));
    const [grant] = await there.db
      .update(supportGrants)
      .set({ usedById: personId, usedByName: name })
      .where(ofCustomer(there, supportGrants, which, isNull(revokedAt), gt(expiresAt, there.now), free))
      .returning();
    const rights = grant && (await rightsOf(there, await findPerson(there, grant.grantedById)));
    const stillMay = rights?.profiles.some(({ permissions }) => permissions.includes(supportPermissions.grant.id));
    if (!grant || !stillMay) throw refuse('INVALID_SUPPORT_TOKEN');
    await notify(there, supportEnteredNotice, [
      { personId: grant.grantedById, values: { name }, link: '/rh/administradores' },
    ]);
    return grant;
  });
}

export async function enterWithGrant(context: ActorContext, customerId: string, which: SQL): Promise<void> {
  const { id, grantedById, expiresAt, reason } = await claimToken(context, customerId, which);
  const endsAt = new Date(Math.min(expiresAt.getTime(), context.now.getTime() + visitMilliseconds)).toISOString();
  const borrowed = { customerId, personId: grantedById, role: 'RH' } as const;
  await beginVisit(
    context,
    { kind: 'support', ...borrowed, permissionId: supportPermissions.enter.id, supportGrantId: id, endsAt },
    reason,
  );
}

export const enterWithTokenRoute = route({
  method: 'POST',
  path: '/support-visits',
  summary: "Enter a customer's HR area with its token, for an hour at a time",
  access: supportPermissions.enter,
  body: supportVisitInput,
  async handle(context, { body }) {
    const customerId = customerOfToken(body.token);
    if (!customerId) throw refuse('INVALID_SUPPORT_TOKEN');
    await enterWithGrant(context, customerId, eq(supportGrants.tokenHash, sha256(body.token)));
  },
});
