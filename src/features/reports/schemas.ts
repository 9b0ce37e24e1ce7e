import { z } from 'zod';
import { dayField, textField } from '../../platform/shared/fields.ts';

export const exportFormats = ['xlsx', 'pdf', 'csv'] as const;
export type ExportFormat = (typeof exportFormats)[number];
export const exportFormatField = z.enum(exportFormats).default('xlsx');

export const columnTypes = [
  ...(['text', 'identity', 'code'] as const),
  ...(['money', 'integer', 'decimal', 'percent', 'minutes'] as const),
  ...(['day', 'month', 'instant'] as const),
];
export type ColumnType = (typeof columnTypes)[number];

export const isNumeric = (type: ColumnType): boolean =>
  ['money', 'integer', 'decimal', 'percent', 'minutes'].includes(type);

/** The engine gives every dataset this column: 1 in a row, and so the number of rows in a group or a total. */
export const countColumn = 'count';

export const filterOperators = ['is', 'is-not', 'contains', 'at-least', 'at-most', 'blank', 'filled'] as const;
export type FilterOperator = (typeof filterOperators)[number];

export function operatorsFor(type: ColumnType): FilterOperator[] {
  if (type === 'code') return ['is', 'is-not', 'blank', 'filled'];
  if (type === 'text' || type === 'identity') return ['contains', 'is', 'is-not', 'blank', 'filled'];
  return ['at-least', 'at-most', 'is', 'is-not', 'blank', 'filled'];
}

export const stableId = z.string().regex(/^[A-Za-z][\w.-]{0,79}$/);

export const columnFilter = z.object({
  column: stableId,
  operator: z.enum(filterOperators),
  /** In the column's own unit; a day for an instant. `is` and `is-not` take several, `blank` and `filled` none. */
  values: z
    .array(z.union([textField(200), z.number().min(-1e13).max(1e13)]))
    .max(50)
    .default([]),
});
export type ColumnFilter = z.output<typeof columnFilter>;

export const mostColumns = 40;

export const reportLayout = z.object({
  columns: z.array(stableId).min(1).max(mostColumns),
  /** Among `columns`. With any, there is one row for each group, and every other column is totalled. */
  groupBy: z.array(stableId).max(mostColumns).default([]),
  /** Among `columns`. The other columns break ties, from the left. */
  sort: z
    .array(z.object({ column: stableId, direction: z.enum(['asc', 'desc']) }))
    .max(5)
    .default([]),
  totals: z.boolean().default(false),
});
export type ReportLayout = z.output<typeof reportLayout>;

export const periodPresets = [
  ...(['yesterday', 'last-7-days', 'this-month', 'last-month', 'last-3-months', 'last-12-months'] as const),
  ...(['this-year', 'last-year', 'next-3-months'] as const),
];
export type PeriodPreset = (typeof periodPresets)[number];

/** A preset moves with the calendar, which is what a scheduled report wants. */
export const reportPeriod = z.union([z.enum(periodPresets), z.object({ from: dayField, to: dayField })]);
export type ReportPeriod = z.output<typeof reportPeriod>;

export const mostFilters = 20;
export const mostPdfColumns = 20;
/** A sheet has 1,048,576 lines. */
export const mostRows: Record<ExportFormat, number> = { xlsx: 1_040_000, csv: 1_040_000, pdf: 10_000 };
