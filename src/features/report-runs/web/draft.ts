import type { ItemOf } from '../../../platform/web/api/types.ts';
import { isDay, isPeriod } from '../../../rules/calendar.ts';
import {
  type ColumnFilter,
  countColumn,
  type ExportFormat,
  type PeriodPreset,
  type ReportLayout,
} from '../../reports/schemas.ts';
import type { Definition } from '../schemas.ts';

export type Dataset = ItemOf<'/api/v1/report-datasets'>;
export type Column = Dataset['columns'][number];
export type Standard = ItemOf<'/api/v1/standard-reports'>;
export type Saved = ItemOf<'/api/v1/saved-reports'>;

export interface DraftFilter extends ColumnFilter {
  key: number;
}

/** A report as it is being edited, which may not be valid yet. */
export interface Draft {
  layout: ReportLayout;
  preset: PeriodPreset | 'dates';
  from: string;
  to: string;
  companyId: string | null;
  filters: DraftFilter[];
  format: ExportFormat;
}

export interface DraftProps {
  dataset: Dataset;
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

export const columnOf = ({ columns }: Dataset, id: string): Column | undefined => columns.find((one) => one.id === id);

/** Keeps the groups and the order true to the columns. Once rows are grouped, whatever has no total is a group. */
export function withColumns(
  dataset: Dataset,
  layout: ReportLayout,
  columns: string[],
  grouped = layout.groupBy.length > 0,
): ReportLayout {
  return {
    ...layout,
    columns,
    groupBy: grouped ? columns.filter((id) => layout.groupBy.includes(id) || !columnOf(dataset, id)?.totalled) : [],
    sort: layout.sort.filter(({ column }) => columns.includes(column)),
  };
}

type Start = Partial<Pick<Saved, 'layout' | 'period' | 'companyId' | 'filters' | 'format'>>;

/** Leaves out what the dataset no longer has for this person. Nothing sensitive is in it unless it was chosen. */
export function draftOf(
  dataset: Dataset,
  { layout, period, companyId = null, filters = [], format = 'xlsx' }: Start,
): Draft {
  const usual = dataset.columns.filter(({ id, sensitive }) => !sensitive && id !== countColumn).slice(0, 6);
  const kept = layout?.columns.filter((id) => columnOf(dataset, id)) ?? [];
  const columns = kept.length > 0 ? kept : usual.map(({ id }) => id);
  return {
    layout: withColumns(dataset, layout ?? { columns, groupBy: [], sort: [], totals: false }, columns),
    ...(period && typeof period === 'object'
      ? { preset: 'dates', ...period }
      : { preset: period ?? 'this-month', from: '', to: '' }),
    filters: filters.filter(({ column }) => columnOf(dataset, column)).map((filter, key) => ({ ...filter, key })),
    companyId,
    format,
  };
}

export const takesValue = ({ operator }: ColumnFilter): boolean => operator !== 'blank' && operator !== 'filled';

export function isComplete(dataset: Dataset, filter: ColumnFilter): boolean {
  if (!takesValue(filter)) return true;
  const type = columnOf(dataset, filter.column)?.type;
  const value = String(filter.values[0] ?? '').trim();
  if (type === 'day' || type === 'instant') return isDay(value);
  return type === 'month' ? isPeriod(value) : value !== '';
}

export type Criteria = Pick<Definition, 'period' | 'companyId' | 'filters'>;

/** Null while a date or a filter is incomplete. */
export function criteriaOf(dataset: Dataset, { preset, from, to, companyId, filters }: Draft): Criteria | null {
  const period = preset === 'dates' ? { from, to } : preset;
  if (dataset.period && preset === 'dates' && !(isDay(from) && isDay(to) && from <= to)) return null;
  if (!filters.every((filter) => isComplete(dataset, filter))) return null;
  return {
    period: dataset.period ? period : null,
    companyId,
    filters: filters.map(({ key: _key, ...filter }) => filter),
  };
}
