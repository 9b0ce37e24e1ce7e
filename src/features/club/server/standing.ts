import { addDays } from '../../../rules/calendar.ts';
import type { OfferStatus, VoucherState } from '../schemas.ts';
import type { clubOffers, clubVouchers } from './tables.ts';

export type Offer = typeof clubOffers.$inferSelect;
export type Voucher = typeof clubVouchers.$inferSelect;

export function statusOf(offer: Offer, today: string): OfferStatus {
  if (offer.endsOn && offer.endsOn < today) return 'ended';
  if (!offer.active) return 'paused';
  if (offer.startsOn > today) return 'scheduled';
  return remainingOf(offer) === 0 ? 'sold-out' : 'open';
}

export const remainingOf = ({ totalLimit, issuedCount }: Offer): number | null =>
  totalLimit === null ? null : totalLimit - issuedCount;

export const stateOf = ({ state, expiresOn }: Voucher, today: string): VoucherState =>
  state === 'valid' && expiresOn < today ? 'expired' : state;

/** The day of issue is the first of its days, and no voucher outlasts its offer. */
export function expiryOf({ validDays, endsOn }: Offer, today: string): string {
  const last = addDays(today, validDays - 1);
  return endsOn && endsOn < last ? endsOn : last;
}
