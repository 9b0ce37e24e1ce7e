import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Card = ItemOf<'/api/v1/cards'>;

export async function findCards(companyId: string, state: Card['state'], search: string | undefined): Promise<Card[]> {
  const query = { companyId, state, search, limit: 20 };
  return (await bodyOf(client.GET('/api/v1/cards', { params: { query } }))).items;
}
