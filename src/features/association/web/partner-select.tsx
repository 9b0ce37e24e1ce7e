import type { ComponentProps, ReactElement } from 'react';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';
import { formatTaxId } from '../../../rules/identity.ts';

async function find(search: string | undefined): Promise<SearchOption[]> {
  const query = { limit: 20, ...(search && { search: search.slice(0, 100) }) };
  const { items } = await bodyOf(client.GET('/api/v1/association/partners', { params: { query } }));
  return items.map(({ id, companyName, companyTaxId }) => ({
    value: id,
    label: companyName,
    detail: formatTaxId(companyTaxId),
  }));
}

/** Chooses a partner company, present or past, by the partnership's id. */
export function PartnerSelect(select: Omit<ComponentProps<typeof SearchSelect>, 'find'>): ReactElement {
  return <SearchSelect find={find} {...select} />;
}
