import { type ComboboxData, Select } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isPeriod } from '../../../rules/calendar.ts';
import { MonthInput } from '../inputs/date-inputs.tsx';
import type { List } from './use-list.ts';

interface FilterProps<Filter extends string> {
  list: List<unknown, Filter>;
  name: NoInfer<Filter>;
  label: string;
}

interface SelectFilterProps<Filter extends string> extends FilterProps<Filter> {
  options: ComboboxData;
  width?: number;
}

export function SelectFilter<Filter extends string>(props: SelectFilterProps<Filter>): ReactElement {
  const { list, name, label, options, width = 176 } = props;
  const { t } = useTranslation();
  return (
    <Select
      w={{ base: '100%', sm: width }}
      aria-label={label}
      placeholder={label}
      data={options}
      value={list.criteria[name] ?? null}
      onChange={(value) => list.setFilter(name, value)}
      searchable={options.length > 8}
      nothingFoundMessage={t('list.nothingFound')}
      comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
      styles={{ dropdown: { minWidth: width, maxWidth: '92vw' }, input: { textOverflow: 'ellipsis' } }}
      clearable
    />
  );
}

export function MonthFilter<Filter extends string>({ list, name, label }: FilterProps<Filter>): ReactElement {
  // Half a month is not a filter yet, so it stays here and out of the URL.
  const [unfinished, setUnfinished] = useState<string | null>(null);

  function change(value: string): void {
    const whole = value === '' || isPeriod(value);
    setUnfinished(whole ? null : value);
    if (whole) list.setFilter(name, value);
  }

  return (
    <MonthInput
      w={{ base: '100%', sm: 150 }}
      aria-label={label}
      placeholder={label}
      value={unfinished ?? list.criteria[name] ?? ''}
      onChange={change}
      onBlur={() => setUnfinished(null)}
    />
  );
}
