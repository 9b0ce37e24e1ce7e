import type { ComponentProps, ReactElement } from 'react';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';

async function find(search: string | undefined): Promise<SearchOption[]> {
  const query = { state: 'active', limit: 20, ...(search && { search: search.slice(0, 100) }) } as const;
  const { items } = await bodyOf(client.GET('/api/v1/association/members', { params: { query } }));
  return items.map(({ id, name, number, companyName }) => ({
    value: id,
    label: name,
    detail: `${number} · ${companyName}`,
  }));
}

/** Chooses an active member, by the membership's id. */
export function MemberSelect(select: Omit<ComponentProps<typeof SearchSelect>, 'find'>): ReactElement {
  return <SearchSelect find={find} {...select} />;
}
