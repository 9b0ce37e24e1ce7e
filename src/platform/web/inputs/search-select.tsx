import { type ComboboxItem, Select, type SelectProps, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

export interface SearchOption extends ComboboxItem {
  /** A second line, which tells namesakes apart. */
  detail?: string | null;
}

interface SearchSelectProps extends Omit<SelectProps, 'data' | 'onChange' | 'maxDropdownHeight'> {
  /** The first few that match; with no search, the first few of all. */
  find: (search: string | undefined) => Promise<SearchOption[]>;
  /** What to call the value that the field starts with. */
  initialLabel?: string | null | undefined;
  onChange: (value: string | null, label: string) => void;
}

/** A select whose options are searched on the server. */
export function SearchSelect({ find, initialLabel, value, onChange, ...select }: SearchSelectProps): ReactElement {
  const { t } = useTranslation();
  const [label, setLabel] = useState(initialLabel ?? '');
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === label ? '' : typed.trim().slice(0, 200), 250);
  const { data: found = [] } = useQuery({
    queryKey: ['search-select', useId(), search],
    queryFn: () => find(search || undefined),
    placeholderData: keepPreviousData,
  });
  const optionOf = (wanted: string): SearchOption | undefined => found.find((option) => option.value === wanted);

  return (
    <Select
      {...select}
      data={value && !optionOf(value) ? [...found, { value, label }] : found}
      value={value || null}
      onChange={(chosen, option) => {
        setLabel(option?.label ?? '');
        onChange(chosen, option?.label ?? '');
      }}
      onSearchChange={setTyped}
      filter={() => found}
      renderOption={({ option }) => (
        <div>
          {option.label}
          <Text fz="xs" opacity={0.85}>
            {optionOf(option.value)?.detail}
          </Text>
        </div>
      )}
      nothingFoundMessage={t('list.nothingFound')}
      searchable
    />
  );
}
