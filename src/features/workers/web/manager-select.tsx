import { type ComboboxItem, Select, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { RecordForm } from './form-parts.tsx';
import type { Contract } from './worker.ts';

interface ManagerSelectProps {
  form: RecordForm;
  contract?: Contract | undefined;
  workerId?: string | undefined;
}

export function ManagerSelect({ form, contract, workerId }: ManagerSelectProps): ReactElement {
  const { t } = useTranslation(['workers', 'common']);
  const input = form.getInputProps('managerId');
  const [chosen, setChosen] = useState<ComboboxItem | null>(
    contract?.managerId ? { value: contract.managerId, label: contract.managerName ?? '' } : null,
  );
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === chosen?.label ? '' : typed.trim(), 250);
  const { data } = api.useQuery(
    'get',
    '/api/v1/workers',
    { params: { query: { status: 'active', limit: 20, ...(search && { search }) } } },
    { placeholderData: keepPreviousData },
  );
  const found = data?.items.filter(({ id }) => id !== workerId) ?? [];
  const options = found.map(({ id, name }) => ({ value: id, label: name }));
  const isListed = (value: string): boolean => options.some((option) => option.value === value);

  // Namesakes are told apart by their jobs.
  function describe({ option }: { option: ComboboxItem }): ReactElement {
    const job = found.find(({ id }) => id === option.value)?.contracts[0];
    return (
      <div>
        {option.label}
        <Text fz="xs" c="dimmed">
          {[job?.position, job?.registration].filter(Boolean).join(' · ')}
        </Text>
      </div>
    );
  }

  return (
    <Select
      {...input}
      label={t('field.manager')}
      placeholder={t('contract.managerHint')}
      data={chosen && !isListed(chosen.value) ? [...options, chosen] : options}
      value={input.value || null}
      onChange={(value, option) => {
        setChosen(value ? option : null);
        input.onChange(value);
      }}
      onSearchChange={setTyped}
      filter={() => options}
      renderOption={describe}
      nothingFoundMessage={t('common:list.nothingFound')}
      searchable
      clearable
    />
  );
}
