import { newId } from '../src/platform/server/database/columns.ts';
import { freshCode } from './authenticator.ts';
import { serialOf } from './serial.ts';

export function aRange(admin, size = 100) {
  const firstSerial = 1_000_000 + serialOf('card-ranges') * 10_000;
  return admin.ok('POST', '/card-programme/ranges', { name: 'Lote', firstSerial, lastSerial: firstSerial + size - 1 });
}

export const orderFields = (company, quantity) => ({
  idempotencyKey: newId(),
  companyId: company.id,
  quantity,
  deliverTo: 'Rua do Exemplo, 100',
});

/** Orders, accepts and ships cards from a new range. Gives the order, and the first 200 of the company's stock. */
export async function cardsInStock(portal, finance, company, quantity) {
  const { admin } = await portal.theOperator();
  const range = await aRange(admin, quantity);
  const order = await finance.ok('POST', '/card-orders', orderFields(company, quantity));
  await admin.ok('POST', `/card-programme/orders/${order.id}/acceptance`, { rangeId: range.id });
  await admin.ok('POST', `/card-programme/orders/${order.id}/shipment`, {});
  return { order, cards: (await finance.read(`/cards?state=stock&companyId=${company.id}&limit=200`)).items };
}

export const linkOf = (card, worker, lastFour = '4821') => ({
  cardId: card.id,
  contractId: worker.contractId,
  lastFour,
});

export const loadFields = async (portal, finance, balance, lines) => ({
  idempotencyKey: newId(),
  balanceId: balance.id,
  description: 'Auxílio',
  lines,
  code: await freshCode(finance.secret, portal.now),
});
