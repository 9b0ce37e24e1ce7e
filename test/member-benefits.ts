import { dayOf } from '../src/rules/calendar.ts';
import { serialOf } from './serial.ts';

const serial = () => serialOf('member-benefits');

export const agreementFields = (more) => ({
  name: `Loja ${serial()}`,
  category: 'shopping',
  benefit: 'Dez por cento.',
  startsOn: '2020-01-01',
  ...more,
});
export const ruleFields = (more) => ({
  name: 'Compras',
  event: 'purchase',
  rate: '0.1',
  startsOn: '2020-01-01',
  ...more,
});
export const serviceFields = (more) => ({ name: `Serviço ${serial()}`, description: 'Com hora marcada.', ...more });

/** An agreement with a rule of its own, of 10% unless told: `{ id, ruleId }`. */
export async function aShop(staff, rule) {
  const { id } = await staff.ok('POST', '/partner-agreements', agreementFields());
  return { id, ruleId: (await staff.ok('POST', '/cashback-rules', ruleFields({ agreementId: id, ...rule }))).id };
}

export const purchaseFields = (portal, member, shop, more) => ({
  membershipId: member.id,
  agreementId: shop.id,
  receipt: `N${serial()}`,
  day: dayOf(new Date(portal.now())),
  amount: 10_000,
  ...more,
});

export const payoutFields = (amount) => ({ amount, pixKeyType: 'email', pixKey: 'resgate@example.com' });
