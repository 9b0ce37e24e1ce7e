import { MultiSelect, type MultiSelectProps, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SearchOption } from './search-select.tsx';

interface SearchMultiSelectProps extends Omit<MultiSelectProps, 'data' | 'value' | 'defaultValue' | 'onChange'> {
  /** The first few that match; with no search, the first few of all. */
  find: (search: string | undefined) => Promise<SearchOption[]>;
  /** Whole options, so that each keeps its name once the search has moved on. */
  value?: SearchOption[];
  onChange: (chosen: SearchOption[]) => void;
}

/** A choice of several, whose options are searched on the server. */
export function SearchMultiSelect({ find, value = [], onChange, ...select }: SearchMultiSelectProps): ReactElement {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim().slice(0, 200), 250);
  const { data: found = [], isFetching } = useQuery({
    queryKey: ['search-multi-select', useId(), search],
    queryFn: () => find(search || undefined),
    placeholderData: keepPreviousData,
  });
  const offered = found.filter((option) => !value.some((chosen) => chosen.value === option.value));
  const known = [...value, ...offered];
  const optionOf = (wanted: string): SearchOption | undefined => known.find((option) => option.value === wanted);

  return (
    <MultiSelect
      {...select}
      placeholder={value.length === 0 ? select.placeholder : undefined}
      styles={{ inputField: { outline: 'none' } }}
      data={known}
      value={value.map((option) => option.value)}
      onChange={(chosen) => onChange(chosen.flatMap((one) => optionOf(one) ?? []))}
      onSearchChange={setTyped}
      filter={() => offered}
      renderOption={({ option }) => (
        <div>
          {option.label}
          <Text fz="xs" opacity={0.85}>
            {optionOf(option.value)?.detail}
          </Text>
        </div>
      )}
      nothingFoundMessage={t(isFetching ? 'loading' : 'list.nothingFound')}
      searchable
    />
  );
}
