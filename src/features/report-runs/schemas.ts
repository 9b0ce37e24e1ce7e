import { z } from 'zod';
import { idField, textField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import {
  columnFilter,
  columnTypes,
  exportFormats,
  mostFilters,
  periodPresets,
  reportLayout,
  reportPeriod,
  stableId,
} from '../reports/schemas.ts';

const heldBy = ['RH', 'GESTOR', 'FINANCEIRO', 'ASSEMAT', 'ADMIN', 'REVENDEDOR'] as const;

/** Neither reaches a row by itself: each dataset also takes the permissions of its own screens. */
export const reportPermissions = {
  generate: {
    id: 'reports.generate',
    name: text('Gerar e agendar relatórios', 'Generate and schedule reports', 'Generar y programar informes'),
    accessCode: 'reports',
    heldBy,
  },
  customize: {
    id: 'reports.customize',
    name: text(
      'Criar relatórios personalizados, que o plano pode cobrar',
      'Create custom reports, which the plan may charge for',
      'Crear informes personalizados, que el plan puede cobrar',
    ),
    accessCode: 'reports',
    heldBy,
  },
} satisfies Record<string, Permission>;

export const fileDays = 7;
export const historyDays = 90;
export const previewRows = 20;

export const runStates = ['waiting', 'processing', 'finished', 'no-data', 'error'] as const;
export type RunState = (typeof runStates)[number];
export const runFailures = ['rights-changed', 'too-large', 'error'] as const;
export type RunFailure = (typeof runFailures)[number];

export const frequencies = ['daily', 'weekly', 'monthly'] as const;
export const scheduleField = z.discriminatedUnion('frequency', [
  z.object({ frequency: z.literal('daily') }),
  /** Monday is 1. */
  z.object({ frequency: z.literal('weekly'), day: z.int().min(1).max(7) }),
  /** A shorter month takes its last day. */
  z.object({ frequency: z.literal('monthly'), day: z.int().min(1).max(31) }),
]);
export type Schedule = z.output<typeof scheduleField>;

const format = z.enum(exportFormats);
const filters = z.array(columnFilter).max(mostFilters);

/** A standard report by its id, or a dataset with a layout. Filters add to a standard report's own. */
export const definitionInput = z.object({
  standardId: stableId.nullable().default(null),
  datasetId: stableId.nullable().default(null),
  layout: reportLayout.nullable().default(null),
  period: reportPeriod.nullable().default(null),
  companyId: idField.nullable().default(null),
  filters: filters.default([]),
});
export type Definition = z.output<typeof definitionInput>;

export const previewInput = definitionInput.extend({ limit: z.int().min(1).max(200).default(previewRows) });

/** One of the two ids. What is left out is the saved report's, or else the usual. */
export const runInput = z.object({
  standardId: stableId.optional(),
  savedReportId: idField.optional(),
  format: format.optional(),
  period: reportPeriod.nullish(),
  companyId: idField.nullish(),
  filters: filters.optional(),
});
export type RunInput = z.output<typeof runInput>;

export const savedReportInput = definitionInput.extend({
  name: textField(100),
  format: format.default('xlsx'),
  schedule: scheduleField.nullable().default(null),
});
export type SavedReportInput = z.output<typeof savedReportInput>;

/** `acceptedPrice` is the price that the person was shown. Nothing is saved or charged where it is not today's. */
export const newSavedReportInput = savedReportInput.extend({ acceptedPrice: z.int().min(0).nullable().default(null) });

export const runDeletionInput = z.object({ ids: z.array(idField).min(1).max(200) });

const columnShape = z.object({
  id: z.string(),
  header: z.string(),
  type: z.enum(columnTypes),
  words: z.record(z.string(), z.string()).nullable(),
});
const cellsShape = z.array(z.union([z.string(), z.number()]).nullable());

export const datasetShape = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  period: z.object({ unit: z.enum(['day', 'month']), label: z.string() }).nullable(),
  byCompany: z.boolean(),
  columns: z.array(columnShape.extend({ totalled: z.boolean(), sensitive: z.boolean() })),
});

export const standardReportShape = z.object({
  id: z.string(),
  datasetId: z.string(),
  title: z.string(),
  description: z.string(),
  period: z.enum(periodPresets),
  layout: reportLayout,
  filters,
});

export const previewShape = z.object({
  columns: z.array(columnShape),
  rows: z.array(cellsShape),
  totals: cellsShape.nullable(),
  rowCount: z.int(),
});

export const priceShape = z.object({ price: z.int().nullable() });

export const savedReportShape = z.object({
  id: z.string(),
  name: z.string(),
  /** The title of its standard report or dataset; null once that is closed to the caller. */
  source: z.string().nullable(),
  standardId: z.string().nullable(),
  datasetId: z.string(),
  layout: reportLayout.nullable(),
  period: reportPeriod.nullable(),
  companyId: z.string().nullable(),
  filters,
  format,
  schedule: scheduleField.nullable(),
  nextRunAt: z.string().nullable(),
  amountCharged: z.int().nullable(),
  createdAt: z.string(),
  can: z.object({ generate: z.boolean(), edit: z.boolean(), delete: z.boolean() }),
});

export const runShape = z.object({
  id: z.string(),
  name: z.string(),
  format,
  /** The period and the filters, in words. */
  filters: z.array(z.string()),
  scheduled: z.boolean(),
  state: z.enum(runStates),
  failure: z.enum(runFailures).nullable(),
  /** Why a finished file can no longer be downloaded. */
  closed: z.enum(['expired', 'rights-changed']).nullable(),
  rowCount: z.int().nullable(),
  size: z.int().nullable(),
  /** What its custom report cost, once, however often it is generated. */
  amountCharged: z.int().nullable(),
  createdAt: z.string(),
  expiresAt: z.string().nullable(),
  can: z.object({ download: z.boolean(), delete: z.boolean() }),
});
