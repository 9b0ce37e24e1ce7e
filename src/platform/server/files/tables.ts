import { bigint, pgTable, text } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../database/columns.ts';

export const files = pgTable(
  'files',
  {
    ...customerRow(),
    key: text().notNull(),
    name: text().notNull(),
    size: bigint({ mode: 'number' }).notNull(),
    sha256: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => isolated(table),
);
