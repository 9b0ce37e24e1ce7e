import { eq, type SQL } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type reportRuns, type SavedReport, savedReports } from './tables.ts';

/** Reports and their files are their owner's alone, in the role that made them. */
export function own(
  context: ActorContext,
  table: typeof reportRuns | typeof savedReports,
  ...more: (SQL | undefined)[]
): SQL {
  const { personId, role } = context.actor;
  return ofCustomer(context, table, eq(table.personId, personId), eq(table.role, found(role)), ...more);
}

export async function findSavedReport(context: ActorContext, id: string): Promise<SavedReport> {
  const [saved] = await context.db
    .select()
    .from(savedReports)
    .where(own(context, savedReports, eq(savedReports.id, id)));
  return found(saved);
}
