import { eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { loans } from '../../loans/server/tables.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import { memberTerminations } from './tables.ts';

export interface TerminationChange {
  membershipId: string;
  before: string | null;
  after: string | null;
}

/** Takes each member's last day of work, or null, and gives those that are news. Call it under `lockLoans`. */
export async function recordTerminations(
  association: Context,
  lastDays: ReadonlyMap<string, string | null>,
): Promise<TerminationChange[]> {
  const { db } = association;
  const ofMembers = (ids: Iterable<string>): SQL =>
    ofCustomer(association, memberTerminations, anyOf(memberTerminations.membershipId, ids));
  const rows = await db.select().from(memberTerminations).where(ofMembers(lastDays.keys()));
  const known = new Map(rows.map(({ membershipId, endedOn }) => [membershipId, endedOn]));
  const changes = [...lastDays]
    .map(([membershipId, after]) => ({ membershipId, before: known.get(membershipId) ?? null, after }))
    .filter(({ before, after }) => before !== after);
  if (changes.length === 0) return [];

  await db.delete(memberTerminations).where(ofMembers(changes.map(({ membershipId }) => membershipId)));
  const ended = changes.flatMap(({ membershipId, after }) =>
    after ? { id: newId(), membershipId, endedOn: after } : [],
  );
  await insertMany(association, memberTerminations, ended);

  const gone = ended.map(({ membershipId }) => membershipId);
  const running = await db
    .select({ id: loans.id })
    .from(loans)
    .where(ofCustomer(association, loans, anyOf(loans.membershipId, gone), eq(loans.stage, 'running')));
  await tellBorrowers(
    association,
    servicingNotices.terminated,
    running.map(({ id }) => id),
  );
  return changes;
}
