import { putInBalance } from '../balances.ts';
import { cardsInStock, linkOf, loadFields } from '../cards.ts';
import { aWorker } from '../workers.ts';

export async function furnish({ customerId, hr, company, aStaffMember, signInAs }, portal) {
  const finance = await aStaffMember({ role: 'FINANCEIRO' });
  const holder = await aWorker(hr, company);
  const { order, cards } = await cardsInStock(portal, finance, company, 2);
  const [{ id }, spare] = cards;
  await finance.ok('POST', '/card-links', { links: [linkOf({ id }, holder)] });
  await putInBalance(portal, customerId, company.id, 100);
  const fields = await loadFields(portal, finance, company, [{ cardId: id, amount: 100 }]);
  const load = await finance.ok('POST', '/card-loads', fields);
  const reason = 'Perdido';
  return {
    ids: { '/cards/': id, '/me/cards/': id, '/card-loads/': load.id, '/card-orders/': order.id },
    readers: { '/cards/': finance, '/card-loads/': finance, '/me/cards/': await signInAs(holder) },
    bodies: {
      'POST /cards/:id/block': { reason },
      'POST /cards/:id/release': { reason },
      'POST /cards/:id/replacement': { reason, cardId: spare.id, lastFour: '1234' },
    },
  };
}
