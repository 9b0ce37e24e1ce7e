import { notInArray, sql } from 'drizzle-orm';
import { confidentialRows } from '../../../../platform/server/confidential-rows.ts';
import type { Offer } from '../../../../platform/server/feature.ts';
import type { Notice } from '../../../notifications/server/index.ts';
import { notifications, outgoingMessages } from '../../../notifications/server/tables.ts';
import { deletedRows } from '../../../trash/server/tables.ts';

/** For notices that tell the platform's people about other customers: the operator's export is made by its HR. */
export function keptFromExports(...notices: Notice[]): Offer[] {
  const types = notices.map(({ type }) => type);
  const deletedType = sql`coalesce(${deletedRows.data} ->> 'type', '')`;
  return [
    confidentialRows.offer({ table: notifications, readable: () => notInArray(notifications.type, types) }),
    confidentialRows.offer({ table: outgoingMessages, readable: () => notInArray(outgoingMessages.type, types) }),
    confidentialRows.offer({ table: deletedRows, readable: () => notInArray(deletedType, types) }),
  ];
}
