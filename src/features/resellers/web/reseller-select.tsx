import type { SelectProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { type SearchOption, SearchSelect } from '../../../platform/web/inputs/search-select.tsx';

interface ResellerSelectProps extends Omit<SelectProps, 'data' | 'onChange'> {
  initialLabel?: string | null | undefined;
  onChange: (id: string | null) => void;
}

async function find(search: string | undefined): Promise<SearchOption[]> {
  const query = { limit: 20, active: 'true', ...(search && { search }) };
  const { items } = await bodyOf(client.GET('/api/v1/resellers', { params: { query } }));
  return items.map(({ id, name }) => ({ value: id, label: name }));
}

export function ResellerSelect(select: ResellerSelectProps): ReactElement {
  const { t } = useTranslation('resellers');
  return <SearchSelect label={t('reseller')} clearable {...select} find={find} />;
}
