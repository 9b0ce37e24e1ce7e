import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, onlyCurrentCustomer } from '../../../platform/server/database/columns.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';

export const customers = pgTable(
  'customers',
  {
    id: uuid().primaryKey(),
    name: text().notNull(),
    /** Null stands for every access code, those of later versions included. */
    accessCodes: text().array().$type<AccessCode[]>(),
    createdAt: instant().notNull(),
  },
  () => [onlyCurrentCustomer('id')],
);
