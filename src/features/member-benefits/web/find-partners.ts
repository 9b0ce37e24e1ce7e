import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { SearchOption } from '../../../platform/web/inputs/search-select.tsx';

export async function findPartners(search: string | undefined): Promise<SearchOption[]> {
  const { items } = await bodyOf(client.GET('/api/v1/cashback-partners', { params: { query: { search } } }));
  return items.map(({ id, name }) => ({ value: id, label: name }));
}
