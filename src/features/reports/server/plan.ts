import type { Actor } from '../../../platform/server/actor.ts';
import { isDay, isPeriod } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { type DayRange, rangeOf } from '../periods.ts';
import { type ColumnFilter, isNumeric, operatorsFor, type ReportLayout, type ReportPeriod } from '../schemas.ts';
import { type OpenColumn, openColumn } from './catalogue.ts';
import type { ReportDataset } from './report-dataset.ts';

export interface Question {
  layout: ReportLayout;
  filters: ColumnFilter[];
  period: ReportPeriod;
  companyId: string | null;
}

export interface PlannedFilter extends Omit<ColumnFilter, 'column'> {
  column: OpenColumn;
}

/** A question that has been checked against a dataset and an actor's rights. */
export interface Plan extends Omit<ReportLayout, 'columns'> {
  dataset: ReportDataset;
  columns: OpenColumn[];
  filters: PlannedFilter[];
  range: DayRange;
  companyId: string | null;
}

function suits({ type }: OpenColumn, value: string | number): boolean {
  if (typeof value === 'number')
    return type === 'decimal' || type === 'percent' || (isNumeric(type) && Number.isInteger(value));
  if (type === 'day' || type === 'instant') return isDay(value);
  return type === 'month' ? isPeriod(value) : !isNumeric(type);
}

function isSound({ column, operator, values }: PlannedFilter): boolean {
  if (!operatorsFor(column.type).includes(operator)) return false;
  if (operator === 'blank' || operator === 'filled') return values.length === 0;
  const counted = operator === 'is' || operator === 'is-not' ? values.length > 0 : values.length === 1;
  return counted && values.every((value) => suits(column, value));
}

export function planReport(actor: Actor, dataset: ReportDataset, question: Question, today: string): Plan {
  const { layout, period } = question;
  function columnOf(id: string): OpenColumn {
    const column = openColumn(actor, dataset, id);
    if (!column) throw refuse('UNKNOWN_COLUMN', { column: id });
    return column;
  }

  const columns = layout.columns.map(columnOf);
  for (const [at, { id, header, total }] of columns.entries()) {
    if (layout.columns.indexOf(id) !== at) throw refuse('COLUMN_REPEATED', { column: header });
    if (layout.groupBy.length > 0 && total === 'none' && !layout.groupBy.includes(id))
      throw refuse('COLUMN_NOT_TOTALLED', { column: header });
  }
  for (const id of [...layout.groupBy, ...layout.sort.map(({ column }) => column)])
    if (!layout.columns.includes(id)) throw refuse('COLUMN_NOT_SHOWN', { column: columnOf(id).header });

  const filters = question.filters.map((filter) => ({ ...filter, column: columnOf(filter.column) }));
  for (const [at, filter] of filters.entries())
    if (!isSound(filter)) throw refuse('INVALID_FILTER', { number: at + 1, column: filter.column.header });

  if (typeof period === 'object' && period.from > period.to) throw refuse('START_AFTER_END');
  const range = dataset.period ? rangeOf(period, dataset.period.unit, today) : { from: today, to: today };
  return { ...layout, dataset, columns, filters, range, companyId: dataset.byCompany ? question.companyId : null };
}
