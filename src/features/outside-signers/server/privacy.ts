import { eq, max } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type GuestContext, guestRoute } from '../../guests/server/index.ts';
import { privacyAcceptanceInput } from '../../identity/schemas.ts';
import { policyToAccept } from '../../identity/server/index.ts';
import { guestSignerShape } from '../schemas.ts';
import { findOutsider, outsideSigner } from './kind.ts';
import { signerPrivacyAcceptances as acceptances } from './tables.ts';

export async function owesPrivacy(context: GuestContext): Promise<boolean> {
  const { subjectId, passId } = context.guest;
  const version = await policyToAccept(context.db);
  const same = [
    eq(acceptances.invitationId, subjectId),
    eq(acceptances.passId, passId),
    eq(acceptances.version, version),
  ];
  return (await context.db.$count(acceptances, ofCustomer(context, acceptances, ...same))) === 0;
}

export async function privacyAcceptedAt(context: Context, invitationId: string): Promise<Date | null> {
  const [latest] = await context.db
    .select({ at: max(acceptances.acceptedAt) })
    .from(acceptances)
    .where(ofCustomer(context, acceptances, eq(acceptances.invitationId, invitationId)));
  return latest?.at ?? null;
}

export const guestSignerRoute = guestRoute(outsideSigner, {
  method: 'GET',
  path: '/guest/signer',
  summary: 'Who the outside signer is, and whether they have yet to acknowledge the privacy policy',
  response: guestSignerShape,
  handle: async (context) => ({
    name: found(await findOutsider(context, context.guest.subjectId)).name,
    privacyPending: await owesPrivacy(context),
  }),
});

export const acceptPrivacyRoute = guestRoute(outsideSigner, {
  method: 'POST',
  path: '/guest/signer/privacy-acceptance',
  summary: 'Acknowledge the privacy policy, as an outside signer',
  body: privacyAcceptanceInput,
  async handle(context, { body }) {
    const { db, customerId, guest, now } = context;
    const version = await policyToAccept(db, body.version);
    const added = await db
      .insert(acceptances)
      .values({ customerId, invitationId: guest.subjectId, passId: guest.passId, version, acceptedAt: now })
      .onConflictDoNothing()
      .returning();
    if (added.length === 0) return;
    const { id, name } = found(await findOutsider(context, guest.subjectId));
    await audit(context, {
      action: 'signer-invitation.privacy-accepted',
      subjectId: id,
      after: { signer: name, version },
    });
  },
});
