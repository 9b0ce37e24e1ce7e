import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import { people } from '../../identity/server/tables.ts';

// These rows are the operator's.

export const resellers = pgTable(
  'resellers',
  {
    ...customerRow(),
    name: text().notNull(),
    foldedName: text().notNull(),
    taxId: text().notNull(),
    email: text(),
    phone: text(),
    /** Hundredths of a percent of what its customers pay: 1250 is 12.5%. */
    commissionBasisPoints: integer().notNull(),
    /** What it may give its customers. */
    moduleIds: uuid().array().notNull(),
    planIds: uuid().array().notNull(),
    /** The people of one that is not active reach nothing. Its customers carry on. */
    active: boolean().notNull().default(true),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    uniqueIndex('resellers_tax_id').on(table.customerId, table.taxId),
    check('resellers_commission', sql`commission_basis_points between 0 and 10000`),
  ],
);

/** Whom a person with the reseller's role works for. Its id is the person's. */
export const resellerPeople = pgTable(
  'reseller_people',
  { ...customerRow(), resellerId: uuid().notNull() },
  (table) => [
    ...isolated(table),
    reference(table, table.id, people).onDelete('cascade'),
    reference(table, table.resellerId, resellers),
    index('reseller_people_reseller').on(table.customerId, table.resellerId),
  ],
);
