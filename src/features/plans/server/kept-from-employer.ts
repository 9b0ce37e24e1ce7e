import { notInArray, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { type ConfidentialRows, confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../platform/server/feature.ts';

/** The operator is an employer too. Its HR finds neither these tables in its export nor these kinds of act in its trail. */
export function keptFromEmployer(tables: readonly ConfidentialRows['table'][], auditKinds: string[]): Offer[] {
  return [
    ...tables.map((table) => confidentialRows.offer({ table, readable: () => sql`false` })),
    confidentialRows.offer({
      table: auditEntries,
      readable: ({ actor }) => (actor.role === 'ADMIN' ? sql`true` : notInArray(auditEntries.subjectKind, auditKinds)),
    }),
  ];
}
