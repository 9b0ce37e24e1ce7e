import { integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, isolated } from '../../../platform/server/database/columns.ts';

/** Append-only. */
export const evidenceEvents = pgTable(
  'evidence_events',
  {
    ...customerRow(),
    subjectKind: text().notNull(),
    subjectId: uuid().notNull(),
    sequence: integer().notNull(),
    statement: text().notNull(),
    hash: text().notNull(),
    keyId: text().notNull(),
    signature: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('evidence_events_chain').on(table.customerId, table.subjectId, table.sequence),
  ],
);
