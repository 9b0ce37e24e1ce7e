import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { customerRow, instant, isolated, reference } from '../../../platform/server/database/columns.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import { people } from '../../identity/server/tables.ts';

/** A staff role. The worker's role needs no grant: it comes with a contract. */
export const roleGrants = pgTable(
  'role_grants',
  {
    ...customerRow(),
    personId: uuid().notNull(),
    role: text().$type<Role>().notNull(),
    /** Null stands for those that the role holds by default. */
    permissions: text().array(),
    /** Null stands for every company. */
    companyIds: uuid().array(),
    main: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    ...isolated(table),
    reference(table, table.personId, people),
    uniqueIndex('role_grants_person').on(table.customerId, table.personId, table.role),
  ],
);
