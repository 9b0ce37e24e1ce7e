import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { sheetTypeNames, sheetTypes } from '../../../rules/payslip.ts';

type FieldProps = Omit<SelectProps, 'data'>;

/** Searches on the server, because an accounting firm has more companies than one page holds. */
export function CompanySelect(props: FieldProps): ReactElement {
  const { t } = useTranslation(['imports', 'common']);
  const [typed, setTyped] = useState('');
  const [settled] = useDebouncedValue(typed.trim(), 250);
  const chosen = api.useQuery(
    'get',
    '/api/v1/companies/{id}',
    { params: { path: { id: props.value ?? '' } } },
    { enabled: Boolean(props.value) },
  );
  const found = api.useQuery(
    'get',
    '/api/v1/companies',
    { params: { query: { limit: 50, ...(settled && !props.value && { search: settled }) } } },
    { placeholderData: keepPreviousData },
  );
  const listed = found.data?.items ?? [];
  const companies = chosen.data && !listed.some(({ id }) => id === props.value) ? [chosen.data, ...listed] : listed;

  return (
    <Select
      label={t('defaults.company')}
      data={companies.map(({ id, name, taxId }) => ({ value: id, label: `${name} · ${formatTaxId(taxId)}` }))}
      searchable={!props.value}
      onSearchChange={setTyped}
      filter={({ options }) => options}
      nothingFoundMessage={t('common:list.nothingFound')}
      styles={{ input: { textOverflow: 'ellipsis' } }}
      {...props}
    />
  );
}

export function SheetTypeSelect(props: FieldProps): ReactElement {
  const { t } = useTranslation('imports');
  const language = useLanguage();
  const options = sheetTypes.map((type) => ({ value: type, label: sheetTypeNames[type][language] }));
  return <Select label={t('defaults.sheetType')} data={options} {...props} />;
}
