import { ActionIcon, Button, Group, Select } from '@mantine/core';
import { IconFilterPlus, IconX } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { CompanySelect } from '../../imports/web/default-fields.tsx';
import { type ColumnFilter, countColumn, mostFilters, operatorsFor } from '../../reports/schemas.ts';
import {
  type Column,
  columnOf,
  type Dataset,
  type DraftFilter,
  type DraftProps,
  isComplete,
  takesValue,
} from './draft.ts';
import { FilterValue } from './filter-value.tsx';
import { PeriodFields } from './period-fields.tsx';

const filterOn = ({ id, type }: Column): ColumnFilter => ({
  column: id,
  operator: operatorsFor(type)[0] ?? 'is',
  values: [],
});

/** `marked` shows what is still missing, once the person has tried to go on. */
export function FiltersSection(props: DraftProps & { marked: boolean }): ReactElement {
  const { dataset, draft, change, marked } = props;
  const { t } = useTranslation('report-runs');
  const byCompany = usePermission('companies.view') && dataset.byCompany;
  const { filters } = draft;
  // The leftmost column is often the one that the period already filters.
  const first = dataset.columns.find(({ type }) => type === 'text') ?? dataset.columns[0];
  const add = (): void =>
    first &&
    change({ filters: [...filters, { ...filterOn(first), key: Math.max(0, ...filters.map(({ key }) => key)) + 1 }] });

  return (
    <Section title={t('filters.title')}>
      {(dataset.period || byCompany) && (
        <FieldRow columns={3}>
          <PeriodFields {...props} />
          {byCompany && (
            <CompanySelect
              label={t('filters.company')}
              placeholder={t('filters.allCompanies')}
              clearable
              value={draft.companyId}
              onChange={(companyId) => change({ companyId })}
            />
          )}
        </FieldRow>
      )}
      {filters.map((filter, at) => (
        <FilterRow
          key={filter.key}
          {...{ dataset, filter, marked }}
          number={at + 1}
          onChange={(next) => change({ filters: filters.flatMap((one) => (one === filter ? (next ?? []) : one)) })}
        />
      ))}
      <Group>
        <Button
          variant="default"
          leftSection={<IconFilterPlus size={18} aria-hidden />}
          disabled={filters.length >= mostFilters}
          onClick={add}
        >
          {t('filters.add')}
        </Button>
      </Group>
    </Section>
  );
}

interface FilterRowProps {
  dataset: Dataset;
  filter: DraftFilter;
  number: number;
  marked: boolean;
  /** Null removes it. */
  onChange: (filter: DraftFilter | null) => void;
}

function FilterRow({ dataset, filter, number, marked, onChange }: FilterRowProps): ReactElement | null {
  const { t } = useTranslation('report-runs');
  const column = columnOf(dataset, filter.column);
  if (!column) return null;
  const operators = operatorsFor(column.type);

  function chooseColumn(id: string | null): void {
    const next = id && columnOf(dataset, id);
    if (next) onChange({ ...filter, ...filterOn(next) });
  }

  function chooseOperator(value: string | null): void {
    const next = { ...filter, operator: operators.find((one) => one === value) ?? filter.operator };
    onChange(takesValue(next) ? next : { ...next, values: [] });
  }

  return (
    <Group
      role="group"
      aria-label={t('filters.one', { number })}
      gap="xs"
      wrap="nowrap"
      align="start"
      pt="sm"
      style={{ borderTop: '1px solid var(--line)' }}
    >
      <div style={{ flex: 1, minWidth: 0 }}>
        <FieldRow columns={3}>
          <Select
            label={t('filters.column')}
            searchable
            allowDeselect={false}
            data={dataset.columns
              .filter(({ id }) => id !== countColumn)
              .map(({ id, header }) => ({ value: id, label: header }))}
            value={filter.column}
            onChange={chooseColumn}
          />
          <Select
            label={t('filters.operator')}
            allowDeselect={false}
            data={operators.map((value) => ({ value, label: t(`filters.operators.${value}`) }))}
            value={filter.operator}
            onChange={chooseOperator}
          />
          {takesValue(filter) && (
            <FilterValue
              key={column.id}
              column={column}
              values={filter.values}
              onChange={(values) => onChange({ ...filter, values })}
              error={marked && !isComplete(dataset, filter) ? t('filters.missing') : undefined}
            />
          )}
        </FieldRow>
      </div>
      <ActionIcon mt={26} aria-label={t('filters.remove', { number })} onClick={() => onChange(null)}>
        <IconX size={18} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
