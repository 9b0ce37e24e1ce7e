import { ActionIcon, Select, Switch, Text, VisuallyHidden } from '@mantine/core';
import { IconArrowDown, IconArrowUp, IconX } from '@tabler/icons-react';
import { type ReactElement, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { countColumn, mostColumns, type ReportLayout } from '../../reports/schemas.ts';
import { type Column, columnOf, type DraftProps, withColumns } from './draft.ts';
import classes from './reports.module.css';

export function ColumnsSection({ dataset, draft: { layout }, change }: DraftProps): ReactElement {
  const { t } = useTranslation('report-runs');
  const [announced, announce] = useState('');
  const [search, setSearch] = useState('');
  const list = useRef<HTMLOListElement>(null);
  const chosen = layout.columns.flatMap((id) => columnOf(dataset, id) ?? []);
  const others = dataset.columns.filter(({ id }) => !layout.columns.includes(id));
  const grouped = layout.groupBy.length > 0;
  const [sort] = layout.sort;
  const labelOf = ({ header, sensitive }: Column): string =>
    sensitive ? t('columns.sensitive', { name: header }) : header;
  const set = (changes: Partial<ReportLayout>): void => change({ layout: { ...layout, ...changes } });
  const without = (id: string): string[] => layout.columns.filter((other) => other !== id);

  function move({ id, header }: Column, to: number): void {
    if (to < 0 || to >= chosen.length) return;
    const rest = without(id);
    set({ columns: [...rest.slice(0, to), id, ...rest.slice(to)] });
    announce(t('columns.moved', { name: header, place: to + 1, of: chosen.length }));
  }

  function remove({ id, header }: Column): void {
    set(withColumns(dataset, layout, without(id)));
    announce(t('columns.removed', { name: header }));
    list.current?.focus();
  }

  function group(on: boolean): void {
    const counted = on && !layout.columns.includes(countColumn) && chosen.length < mostColumns;
    set(withColumns(dataset, layout, counted ? [...layout.columns, countColumn] : layout.columns, on));
  }

  return (
    <Section title={t('columns.title')}>
      <ol ref={list} tabIndex={-1} className={classes.columns} aria-label={t('columns.title')}>
        {chosen.map((column, at) => {
          const name = column.header;
          // A disabled button would drop the focus when its column reaches an end.
          const [first, last] = [at === 0 || undefined, at === chosen.length - 1 || undefined];
          return (
            <li key={column.id}>
              <Text size="sm" flex={1} miw={0}>
                {labelOf(column)}
              </Text>
              {grouped && (
                <Text fz={13} c="dimmed" mr={4}>
                  {t(layout.groupBy.includes(column.id) ? 'columns.grouping' : 'columns.totalled')}
                </Text>
              )}
              <ActionIcon
                aria-label={t('columns.up', { name })}
                aria-disabled={first}
                data-disabled={first}
                onClick={() => move(column, at - 1)}
              >
                <IconArrowUp size={18} aria-hidden />
              </ActionIcon>
              <ActionIcon
                aria-label={t('columns.down', { name })}
                aria-disabled={last}
                data-disabled={last}
                onClick={() => move(column, at + 1)}
              >
                <IconArrowDown size={18} aria-hidden />
              </ActionIcon>
              <ActionIcon
                aria-label={t('columns.remove', { name })}
                disabled={chosen.length === 1}
                onClick={() => remove(column)}
              >
                <IconX size={18} aria-hidden />
              </ActionIcon>
            </li>
          );
        })}
      </ol>
      <VisuallyHidden role="status">{announced}</VisuallyHidden>
      <FieldRow columns={3}>
        <Select
          label={t('columns.add')}
          searchable
          searchValue={search}
          onSearchChange={setSearch}
          disabled={others.length === 0 || chosen.length >= mostColumns}
          data={others.map((column) => ({ value: column.id, label: labelOf(column) }))}
          value={null}
          onChange={(id) => {
            if (id) set(withColumns(dataset, layout, [...layout.columns, id]));
            setSearch('');
          }}
        />
        <Select
          label={t('columns.sort')}
          allowDeselect={false}
          data={chosen.map(({ id, header }) => ({ value: id, label: header }))}
          value={sort?.column ?? layout.columns[0] ?? null}
          onChange={(column) => column && set({ sort: [{ column, direction: sort?.direction ?? 'asc' }] })}
        />
        <Select
          label={t('columns.direction')}
          allowDeselect={false}
          data={(['asc', 'desc'] as const).map((value) => ({ value, label: t(`columns.${value}`) }))}
          value={sort?.direction ?? 'asc'}
          onChange={(value) =>
            set({
              sort: [
                {
                  column: sort?.column ?? layout.columns[0] ?? countColumn,
                  direction: value === 'desc' ? 'desc' : 'asc',
                },
              ],
            })
          }
        />
      </FieldRow>
      <Switch
        label={t('columns.group')}
        description={t('columns.groupHint')}
        checked={grouped}
        disabled={!grouped && chosen.every(({ totalled }) => totalled)}
        onChange={(event) => group(event.currentTarget.checked)}
      />
      <Switch
        label={t('columns.totals')}
        checked={layout.totals}
        disabled={!chosen.some(({ totalled }) => totalled)}
        onChange={(event) => set({ totals: event.currentTarget.checked })}
      />
    </Section>
  );
}
