import { inArray, sql } from 'drizzle-orm';
import { platformRoles } from '../../shared/roles.ts';
import type { ConfidentialRows } from '../confidential-rows.ts';
import { auditEntries } from './tables.ts';

/** The operator is an employer too: what its platform's people did to these kinds of record is for administrators only. */
export function platformActsOn(...kinds: string[]): ConfidentialRows {
  const isOne = sql`${inArray(auditEntries.subjectKind, kinds)} and ${inArray(auditEntries.role, platformRoles)}`;
  return {
    table: auditEntries,
    readable: ({ actor }) => (actor.role === 'ADMIN' ? sql`true` : sql`(${isOne}) is not true`),
  };
}
