import { and, eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { makeAccessCode } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { clubPermissions, type OwnVoucher, ownVoucherShape, voucherInput } from '../schemas.ts';
import { consentsOf, isEmployed, offeredTo, standing } from './audience.ts';
import { lockHolder } from './consents.ts';
import { lockOffer } from './offers.ts';
import { expiryOf, stateOf, statusOf } from './standing.ts';
import { clubConsents, clubOffers, clubs, clubVouchers } from './tables.ts';
import { presentVoucher, vouchersHeld } from './vouchers.ts';

/** Emitted at the operator. */
export const voucherIssued = new DomainEvent<{ voucherId: string; offerId: string }>();

/** While the caller has a valid voucher for the offer they get that one, so a repeated call spends nothing. */
export async function redeemOffer(context: ActorContext, offerId: string): Promise<OwnVoucher> {
  const { actor, now } = context;
  const today = dayOf(now);
  if (!(await isEmployed(context, actor.personId))) throw refuse('CLUB_NEEDS_CONTRACT');

  return atOperator(context, async (operator) => {
    const { db, customerId } = operator;
    await lockHolder(operator, actor.personId);
    const offer = await lockOffer(operator, offerId);
    const offered = and(byId(operator, clubs, offer.clubId), offeredTo(operator, actor.customerId));
    const club = found((await db.select().from(clubs).where(offered))[0]);
    const [consent] = await db
      .select()
      .from(clubConsents)
      .where(and(consentsOf(operator, actor), eq(clubConsents.clubId, club.id), standing));
    if (!consent) throw refuse('CLUB_CONSENT_REQUIRED', { club: club.name });

    const earlier = await vouchersHeld(operator, actor, [offerId]);
    const held = earlier.find((voucher) => stateOf(voucher, today) === 'valid');
    if (held) return presentVoucher(operator, { voucher: held, offer });
    const status = statusOf(offer, today);
    if (status !== 'open') throw refuse(status === 'sold-out' ? 'OFFER_SOLD_OUT' : 'OFFER_CLOSED');
    if (earlier.length >= offer.personLimit) throw refuse('VOUCHER_LIMIT_REACHED', { limit: offer.personLimit });

    const voucher = {
      customerId,
      id: newId(),
      offerId,
      consentId: consent.id,
      code: makeAccessCode(),
      state: 'valid' as const,
      issuedAt: now,
      expiresOn: expiryOf(offer, today),
      usedAt: null,
    };
    await db.insert(clubVouchers).values(voucher);
    await db
      .update(clubOffers)
      .set({ issuedCount: offer.issuedCount + 1 })
      .where(byId(operator, clubOffers, offerId));
    await audit(operator, { action: 'club-voucher.issued', subjectId: voucher.id });
    await voucherIssued.emit(operator, { voucherId: voucher.id, offerId });
    return presentVoucher(operator, { voucher, offer });
  });
}

export const redeemRoute = route({
  method: 'POST',
  path: '/me/club-vouchers',
  summary: 'Take a voucher for an offer, or get back the valid one already taken',
  access: clubPermissions.use,
  body: voucherInput,
  response: ownVoucherShape,
  status: 201,
  handle: (context, { body }) => redeemOffer(context, body.offerId),
});
