import { type ComboboxItem, Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { List } from '../../../platform/web/list/use-list.ts';
import type { Login } from './login.ts';

interface CustomerFilterProps {
  list: List<Pick<Login, 'customer'>, 'customerId'>;
  label?: string;
}

export function CustomerFilter({ list, label }: CustomerFilterProps): ReactElement {
  const { t } = useTranslation(['administration', 'common']);
  const { customerId } = list.criteria;
  const [picked, setPicked] = useState<ComboboxItem | null>(null);
  // The address holds only the id, so after a reload the name comes from the rows.
  const name =
    picked && picked.value === customerId
      ? picked.label
      : list.items.find(({ customer }) => customer.id === customerId)?.customer.name;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === name ? '' : typed.trim(), 250);
  const { data } = api.useQuery(
    'get',
    '/api/v1/customers',
    { params: { query: { limit: 20, ...(search && { search }) } } },
    { placeholderData: keepPreviousData },
  );
  const options = data?.items.map((customer) => ({ value: customer.id, label: customer.name })) ?? [];
  const isMissing = customerId && name && !options.some(({ value }) => value === customerId);

  return (
    <Select
      w={{ base: '100%', sm: 260 }}
      aria-label={label ?? t('customer')}
      placeholder={label ?? t('customer')}
      data={isMissing ? [...options, { value: customerId, label: name }] : options}
      value={customerId ?? null}
      onChange={(value, option) => {
        setPicked(value ? option : null);
        list.setFilter('customerId', value);
      }}
      onSearchChange={setTyped}
      filter={() => options}
      nothingFoundMessage={t('common:list.nothingFound')}
      searchable
      clearable
    />
  );
}
