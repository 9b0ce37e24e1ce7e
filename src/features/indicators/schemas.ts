import { z } from 'zod';
import { fault, idField, periodField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { indicatorIds, ranges, tags } from './catalogue.ts';

/** Each indicator also needs the permissions of the records that it counts. */
export const indicatorPermissions = {
  view: {
    id: 'indicators.view',
    name: text('Ver indicadores', 'See indicators', 'Ver indicadores'),
    accessCode: 'indicators',
    heldBy: ['RH', 'GESTOR'],
    visitors: 'all',
  },
  viewSales: {
    id: 'sales-indicators.view',
    name: text('Ver indicadores de vendas', 'See sales indicators', 'Ver indicadores de ventas'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'REVENDEDOR'],
  },
} satisfies Record<string, Permission>;

const companyId = idField.optional().describe('For the indicators of HR and managers');

export const indicatorsQuery = z.object({
  months: z.coerce
    .number()
    .refine((months) => ranges.some((range) => range === months), fault('invalid'))
    .default(12)
    .describe('3, 6 or 12'),
  until: periodField.optional().describe('The last month shown. By default, the one before this'),
  companyId,
  only: z
    .string()
    .max(300)
    .refine((ids) => ids.split(',').every((id) => indicatorIds.some((known) => known === id)), fault('invalid'))
    .optional()
    .describe('Ids with commas between them. By default, all that the caller may see'),
});
export type IndicatorsQuery = z.output<typeof indicatorsQuery>;

const valuesShape = z
  .record(z.string(), z.number().nullable())
  .describe('By measure. Null where there is nothing to measure, or a small group is hidden');

export const indicatorShape = z
  .object({
    id: z.enum(indicatorIds),
    overall: valuesShape,
    months: z.array(z.object({ period: z.string(), values: valuesShape })),
  })
  .meta({ id: 'Indicator' });
export type Indicator = z.output<typeof indicatorShape>;

export const indicatorsShape = z.object({ items: z.array(indicatorShape) });

export const rowsParams = z.object({ indicator: z.enum(indicatorIds) });
export const rowsQuery = pageQuery.extend({ period: periodField, companyId });

export const indicatorRowShape = z
  .object({
    id: z.string(),
    /** The worker, payslip, timesheet, request, account or invoice. Null for a group. */
    recordId: z.uuid().nullable(),
    name: z.string(),
    company: z.string().nullable(),
    tag: z.enum(tags).nullable(),
    day: z.string().nullable(),
    values: valuesShape,
  })
  .meta({ id: 'IndicatorRow' });
export type IndicatorRow = z.output<typeof indicatorRowShape>;
