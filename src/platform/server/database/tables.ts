import { sql } from 'drizzle-orm';
import { boolean, check, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

/** One row that says what this store is. */
export const store = pgTable(
  'store',
  {
    singleton: boolean().primaryKey().default(true),
    demo: boolean().notNull(),
    /** The key that signs new evidence, to catch a start with the wrong secret. */
    keyId: text().notNull(),
    /** When the first customer was set up, or the demo was filled. */
    setUpAt: instant(),
  },
  () => [check('store_singleton', sql`singleton`)],
);
