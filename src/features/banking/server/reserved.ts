import { type AnyColumn, eq, type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope, type Ownership } from '../../../platform/server/actor.ts';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import { remittances } from './tables.ts';

/**
 * The association pays from one of the operator's accounts, and whom it pays is no employer's business. So the batches
 * and files that it makes are reserved to it, and it reaches no others.
 */
export const isReserved = (actor: Actor | null): boolean => actor?.role === 'ASSEMAT';

export const inReach = (actor: Actor, table: Ownership & { reserved: AnyColumn }): SQL =>
  sql`(${inScope(actor, table)} and ${eq(table.reserved, isReserved(actor))})`;

/** Keeps what the association did to these kinds of record out of everyone else's trail and export. */
export const reservedActs = (kinds: readonly string[]): Offer =>
  confidentialRows.offer({
    table: auditEntries,
    readable: ({ actor }) =>
      isReserved(actor)
        ? sql`true`
        : sql`(${auditEntries.role} is distinct from 'ASSEMAT' or ${auditEntries.subjectKind} <> all(${sql.param(kinds)}))`,
  });

export const reservedRemittances: Offer[] = [
  confidentialRows.offer({ table: remittances, readable: () => eq(remittances.reserved, false) }),
  reservedActs(['remittance']),
];
