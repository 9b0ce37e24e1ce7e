import { index, jsonb, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { Text } from '../../../rules/language.ts';

export interface Count {
  name: Text;
  count: number;
}

/** One act of deleting. It names people and companies without references, because it outlives them. */
export const deletions = pgTable(
  'deletions',
  {
    ...customerRow(),
    kind: text().notNull(),
    title: jsonb().$type<Text>().notNull(),
    detail: jsonb().$type<Text>(),
    contents: jsonb().$type<Count[]>().notNull(),
    searchText: text().notNull(),
    /** The CPFs and CNPJs that find it. */
    taxIds: text().array().notNull(),
    personId: uuid(),
    /** Seeing it takes reaching all these companies, and holding all these permissions. */
    companyIds: uuid().array().notNull(),
    permissions: text().array().notNull(),
    reason: text().notNull(),
    deletedAt: instant().notNull(),
    deletedById: uuid().notNull(),
    deletedByName: text().notNull(),
    recoverableUntil: instant().notNull(),
    /** For published labour records: the last year that they are about. Retention counts from its end. */
    retainedFromYear: smallint(),
    /** For records with least years of their own: no retention period ends before this year does. */
    keptThroughYear: smallint(),
    /** `kept` while any of its rows is in the trash. */
    standing: text().$type<'kept' | 'recovered' | 'purged'>().notNull().default('kept'),
    recoveredAt: instant(),
    recoveredByName: text(),
    sealedAt: instant(),
    purgedAt: instant(),
  },
  (table) => [...isolated(table), index('deletions_standing').on(table.customerId, table.standing)],
);

/** A row that was moved out of its table, without its `customer_id`, so that customers can be merged. */
export const deletedRows = pgTable(
  'deleted_rows',
  {
    ...customerRow(),
    deletionId: uuid().notNull(),
    tableName: text().notNull(),
    key: text().notNull(),
    data: jsonb().$type<Record<string, unknown>>().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.deletionId, deletions),
    uniqueIndex('deleted_rows_key').on(table.customerId, table.deletionId, table.tableName, table.key),
  ],
);

/** The rows that stayed in their table and lost a reference to one deleted record. */
export const deletedLinks = pgTable(
  'deleted_links',
  {
    ...customerRow(),
    deletionId: uuid().notNull(),
    tableName: text().notNull(),
    columnName: text().notNull(),
    target: uuid().notNull(),
    keys: text().array().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.deletionId, deletions),
    index('deleted_links_deletion').on(table.customerId, table.deletionId),
  ],
);

/** At most one row for a customer. */
export const retentionSettings = pgTable(
  'retention_settings',
  {
    ...customerRow(),
    /** Null keeps labour records with no end. */
    years: smallint(),
    /** When the purge that is queued will run. */
    nextPurgeAt: instant(),
  },
  (table) => [...isolated(table), uniqueIndex('retention_settings_customer').on(table.customerId)],
);

/** While a customer has one, nothing of theirs is purged. The audit trail keeps those that were lifted. */
export const legalHolds = pgTable(
  'legal_holds',
  {
    ...customerRow(),
    reason: text().notNull(),
    placedAt: instant().notNull(),
    placedByName: text().notNull(),
  },
  (table) => isolated(table),
);
