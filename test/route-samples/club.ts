import { aClub, anOffer, join } from '../club.ts';
import { associationSample } from './association.ts';

export async function furnish(customer, portal) {
  const { admin } = await portal.theOperator();
  const { client } = (await associationSample(customer, portal)).member;
  const club = await aClub(admin, [customer.customerId]);
  const consent = await join(client, club);
  const voucher = await client.ok('POST', '/me/club-vouchers', { offerId: (await anOffer(admin, club)).id });
  return { ids: { '/me/club-consents/': consent.id, '/me/club-vouchers/': voucher.id } };
}
