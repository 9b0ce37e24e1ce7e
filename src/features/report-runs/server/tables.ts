import { bigint, boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money, reference } from '../../../platform/server/database/columns.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { Language, Text } from '../../../rules/language.ts';
import { people } from '../../identity/server/tables.ts';
import type { ExportFormat } from '../../reports/schemas.ts';
import type { Definition, RunFailure, RunState, Schedule } from '../schemas.ts';

/** What a file was made with. Null is no limit of that sort. */
export interface UsedRights {
  permissions: string[];
  companyIds: string[] | null;
  contractIds: string[] | null;
  reach: string[] | null;
}

/** A custom report, or a standard one with filters of its own: one person's, in one role. */
export const savedReports = pgTable(
  'saved_reports',
  {
    ...customerRow(),
    personId: uuid().notNull(),
    role: text().$type<Role>().notNull(),
    name: text().notNull(),
    definition: jsonb().$type<Definition & { datasetId: string }>().notNull(),
    format: text().$type<ExportFormat>().notNull(),
    language: text().$type<Language>().notNull(),
    schedule: jsonb().$type<Schedule>(),
    nextRunAt: instant(),
    amountCharged: money(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people).onDelete('cascade'),
    index('saved_reports_person').on(table.customerId, table.personId, table.id),
  ],
);

export const reportRuns = pgTable(
  'report_runs',
  {
    ...customerRow(),
    /** No reference: the row has to outlive a deleted person, or their file would stay on disk. */
    personId: uuid().notNull(),
    role: text().$type<Role>().notNull(),
    /** No reference: a file outlives the report that it was made from. */
    savedReportId: uuid(),
    scheduled: boolean().notNull(),
    name: jsonb().$type<Text>().notNull(),
    /** Its period is in days, fixed when it was asked for. */
    definition: jsonb().$type<Definition & { datasetId: string }>().notNull(),
    filterWords: text().array().notNull(),
    format: text().$type<ExportFormat>().notNull(),
    language: text().$type<Language>().notNull(),
    amountCharged: money(),
    state: text().$type<RunState>().notNull(),
    failure: text().$type<RunFailure>(),
    rights: jsonb().$type<UsedRights>(),
    rowCount: integer(),
    /** Noted before any byte is written. It also names the one attempt that may still write. */
    blobKey: text(),
    size: bigint({ mode: 'number' }),
    createdAt: instant().notNull(),
    expiresAt: instant(),
  },
  (table) => [...isolated(table), index('report_runs_person').on(table.customerId, table.personId, table.id)],
);

export type SavedReport = typeof savedReports.$inferSelect;
export type Run = typeof reportRuns.$inferSelect;
