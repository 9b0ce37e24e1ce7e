import { index, pgTable, smallint, text, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../../../platform/server/database/columns.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { Downloader } from '../schemas.ts';

/** The operator's rows: one for each download that counted toward the hourly limit. It holds no name and no document. */
export const downloadLog = pgTable(
  'download_log',
  {
    ...customerRow(),
    sourceCustomerId: uuid().notNull(),
    downloader: text().$type<Downloader>().notNull(),
    /** The person or the link, so no reference. */
    downloaderId: uuid().notNull(),
    role: text().$type<Role>(),
    /** How many they had made in the sixty minutes that end with this one. */
    inHour: smallint().notNull(),
    at: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    index('download_log_downloader').on(table.customerId, table.downloaderId, table.at),
    index('download_log_source').on(table.customerId, table.sourceCustomerId, table.id),
    index('download_log_at').on(table.customerId, table.at),
  ],
);
