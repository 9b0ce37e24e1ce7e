import { sql } from 'drizzle-orm';
import { boolean, pgPolicy, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { instant, onlyCurrentCustomer } from '../../../platform/server/database/columns.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';
import type { SecondFactorPolicy } from '../schemas.ts';

export const customers = pgTable(
  'customers',
  {
    id: uuid().primaryKey(),
    name: text().notNull(),
    foldedName: text().notNull(),
    /** The one that runs this portal. Only its people hold the roles that span customers. */
    operator: boolean().notNull().default(false),
    /** Null stands for every access code, those of later versions included. */
    accessCodes: text().array().$type<AccessCode[]>(),
    /** Its staff, its guests and its scheduled work stop. Its workers still read what is theirs. */
    suspended: boolean().notNull().default(false),
    secondFactor: text().$type<SecondFactorPolicy>().notNull().default('optional'),
    /** How to reach its data protection officer. */
    privacyContact: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    onlyCurrentCustomer('id'),
    pgPolicy('directory', { for: 'select', using: sql`current_setting('cracha.directory', true) = 'open'` }),
    uniqueIndex('customers_one_operator').on(table.operator).where(sql`operator`),
  ],
);
