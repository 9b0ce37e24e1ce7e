import { pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../../../platform/server/database/columns.ts';

/** The operator's. It leads what still carries a merged customer's id, such as a clock's token, to its heir. */
export const customerMerges = pgTable(
  'customer_merges',
  {
    ...customerRow(),
    formerId: uuid().notNull(),
    formerName: text().notNull(),
    /** It follows a later merge, as any `…CustomerId` does. */
    heirCustomerId: uuid().notNull(),
    mergedAt: instant().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('customer_merges_former').on(table.customerId, table.formerId)],
);
