import { agreementFields, aShop, payoutFields, purchaseFields, ruleFields, serviceFields } from '../member-benefits.ts';
import { associationSample } from './association.ts';

export async function furnish(customer, portal) {
  const { staff, member } = await associationSample(customer, portal);
  const shop = await aShop(staff);
  const earning = await staff.ok('POST', '/cashback-earnings', purchaseFields(portal, member, shop));
  const service = await staff.ok('POST', '/member-services', serviceFields());
  const request = await member.client.ok('POST', '/me/member-service-requests', { serviceId: service.id });
  const payout = await member.client.ok('POST', '/me/cashback-payouts', payoutFields(100));
  const [account] = (await staff.read('/cashback-accounts')).items;
  const decision = { outcome: 'refused', answer: 'Para o teste de rotas' };
  return {
    ids: {
      '/partner-agreements/': shop.id,
      '/cashback-rules/': shop.ruleId,
      '/cashback-earnings/': earning.id,
      '/cashback-accounts/': account.id,
      '/cashback-payouts/': payout.id,
      '/member-services/': service.id,
      '/member-service-requests/': request.id,
      '/me/member-requests/': request.id,
    },
    readers: { '/cashback-accounts/': staff },
    bodies: {
      'PUT /partner-agreements/:id': agreementFields(),
      'PUT /cashback-rules/:id': ruleFields(),
      'PUT /member-services/:id': serviceFields(),
      'POST /cashback-earnings/:id/reversal': { reason: decision.answer },
      'POST /cashback-payouts/:id/decision': decision,
      'POST /member-service-requests/:id/decision': decision,
    },
  };
}
