import { boolean, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, money } from '../../../platform/server/database/columns.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';
import type { Pricing } from '../../../rules/billing/price.ts';

// These rows are the operator's. None is ever deleted, since contracts and invoices name them.

const catalogued = () => ({
  ...customerRow(),
  name: text().notNull(),
  foldedName: text().notNull(),
  description: text(),
  offered: boolean().notNull().default(true),
  createdAt: instant().notNull(),
});

export const modules = pgTable(
  'modules',
  { ...catalogued(), accessCodes: text().array().$type<AccessCode[]>().notNull() },
  (table) => [...isolated(table), uniqueIndex('modules_name').on(table.customerId, table.foldedName)],
);

/** The price list. A contract copies its plan, so an edit here changes no invoice. */
export const plans = pgTable(
  'plans',
  {
    ...catalogued(),
    moduleIds: uuid().array().notNull(),
    pricing: jsonb().$type<Pricing>().notNull(),
    /** Zero where custom reports come with the plan. */
    customReportPrice: money().notNull(),
  },
  (table) => [...isolated(table), uniqueIndex('plans_name').on(table.customerId, table.foldedName)],
);
