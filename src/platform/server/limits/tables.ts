import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, newId } from '../database/columns.ts';

/** One row for each recent act that counts against a limit. Global, since sign-in has no customer; the key is a digest. */
export const limitedActs = pgTable(
  'limited_acts',
  { id: uuid().primaryKey().$defaultFn(newId), key: text().notNull(), expiresAt: instant().notNull() },
  (table) => [
    index('limited_acts_key').on(table.key, table.expiresAt),
    index('limited_acts_expiry').on(table.expiresAt),
  ],
);
