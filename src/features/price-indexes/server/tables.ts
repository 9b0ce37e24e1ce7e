import { pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated } from '../../../platform/server/database/columns.ts';
import type { PriceIndexId } from '../../../rules/price-index.ts';
import type { ValueSource } from '../schemas.ts';

/** Every row is the operator's. */
export const priceIndexValues = pgTable(
  'price_index_values',
  {
    ...customerRow(),
    priceIndex: text().$type<PriceIndexId>().notNull(),
    month: text().notNull(),
    percent: text().notNull(),
    source: text().$type<ValueSource>().notNull(),
    savedAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('price_index_values_month').on(table.customerId, table.priceIndex, table.month),
  ],
);
