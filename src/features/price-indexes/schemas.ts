import { z } from 'zod';
import { fault, periodField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { parsePercent, priceIndexIds } from '../../rules/price-index.ts';

const operators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;

export const priceIndexPermissions = {
  view: {
    ...operators,
    id: 'price-indexes.view',
    name: text('Ver índices de reajuste', 'See price indexes', 'Ver índices de reajuste'),
  },
  manage: {
    ...operators,
    id: 'price-indexes.manage',
    name: text('Informar valores de índices', 'Enter index values', 'Informar valores de índices'),
  },
} satisfies Record<string, Permission>;

export const indexFileMegabytes = 2;

/** Only the demo has `fictional` values. */
export const valueSources = ['typed', 'imported', 'fetched', 'fictional'] as const;
export type ValueSource = (typeof valueSources)[number];

export const priceIndexField = z.enum(priceIndexIds);
export const indexParams = z.object({ index: priceIndexField });
export const monthParams = indexParams.extend({ month: periodField });

export const valueInput = z.object({
  percent: z
    .string()
    .max(20)
    .refine((written) => parsePercent(written) !== null, fault('invalid'))
    .overwrite((written) => parsePercent(written) ?? written),
});

export const indexImportFields = z.object({
  /** Whether the file's value wins where the portal has another. */
  replace: z.enum(['true', 'false']).default('false'),
});

export const priceIndexShape = z.object({
  id: priceIndexField,
  name: z.string(),
  publisher: z.string(),
  series: z.int(),
  lastMonth: z.string().nullable(),
  /** Over the twelve months that end at `lastMonth`; null while any of them is missing. */
  accumulatedPercent: z.string().nullable(),
  missingMonths: z.array(z.string()),
  can: z.object({ edit: z.boolean(), fetch: z.boolean() }),
});
export type PriceIndex = z.output<typeof priceIndexShape>;

export const monthValueShape = z.object({ month: z.string(), percent: z.string(), source: z.enum(valueSources) });
export type MonthValue = z.output<typeof monthValueShape>;

export const indexValueShape = monthValueShape.extend({
  id: z.uuid(),
  accumulatedPercent: z.string().nullable(),
  savedAt: z.iso.datetime(),
});

export const savedValuesShape = z.object({
  added: z.int(),
  replaced: z.int(),
  unchanged: z.int(),
  /** Months in which the portal had another value, and kept it. */
  kept: z.array(z.object({ month: z.string(), percent: z.string(), offered: z.string() })),
  warnings: z.array(z.string()),
});
export type SavedValues = z.output<typeof savedValuesShape>;
