import { notInArray, type SQL, sql } from 'drizzle-orm';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { type ConfidentialRows, confidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import type { Notice } from '../../notifications/server/index.ts';
import { notifications, outgoingMessages } from '../../notifications/server/tables.ts';
import { deletedRows } from '../../trash/server/tables.ts';

interface Secrets {
  tables?: readonly ConfidentialRows['table'][];
  /** What its audit actions have before the dot. */
  auditKinds?: readonly string[];
  /** Mark them `confidential` too, which keeps them from "view as". */
  notices?: readonly Notice[];
}

/** Keeps a feature's rows, trail and notices out of every employer's export and trail, the operator's included. */
export function keptFromEmployers({ tables = [], auditKinds = [], notices = [] }: Secrets): Offer[] {
  const types = notices.map(({ type }) => type);
  const guards: ConfidentialRows[] = [
    ...tables.map((table) => ({ table, readable: (): SQL => sql`false` })),
    {
      table: auditEntries,
      readable: ({ actor }) =>
        actor.role === 'ASSEMAT' ? sql`true` : notInArray(auditEntries.subjectKind, [...auditKinds]),
    },
    { table: notifications, readable: () => notInArray(notifications.type, types) },
    { table: outgoingMessages, readable: () => notInArray(outgoingMessages.type, types) },
    { table: deletedRows, readable: () => notInArray(sql`coalesce(${deletedRows.data} ->> 'type', '')`, types) },
  ];
  return guards.map((guard) => confidentialRows.offer(guard));
}
