import { foreignKey, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { customers } from '../../customers/server/tables.ts';
import type { UnitKind } from '../schemas.ts';

export const companies = pgTable(
  'companies',
  {
    ...customerRow(),
    taxId: text().notNull(),
    name: text().notNull(),
    tradeName: text(),
    /** The name, then the trade name: for sorting and searching. */
    foldedName: text().notNull(),
    activityNumber: text(),
    timeZone: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    foreignKey({ name: 'companies_customer_id_fk', columns: [table.customerId], foreignColumns: [customers.id] }),
    uniqueIndex('companies_tax_id').on(table.customerId, table.taxId),
  ],
);

/** A company's branches, takers and allocations. */
export const companyUnits = pgTable(
  'company_units',
  {
    ...customerRow(),
    companyId: uuid().notNull(),
    kind: text().$type<UnitKind>().notNull(),
    name: text().notNull(),
    foldedName: text().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.companyId, companies),
    uniqueIndex('company_units_name').on(table.customerId, table.companyId, table.kind, table.foldedName),
  ],
);
