import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { queuedJobs } from '../../../platform/server/jobs/queued-jobs.ts';
import type { Text } from '../../../rules/language.ts';
import { announcements } from '../../announcements/server/tables.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { imports } from '../../imports/server/tables.ts';
import { words } from '../locales/server.ts';
import { ownerOfJob } from './list-jobs.ts';

export interface Publication {
  id: string;
  customerId: string;
  at: Date;
  detail: Text;
}

async function publicationsAt(there: Context): Promise<Publication[]> {
  const { db, customerId, now } = there;
  const documents = await db
    .select({ id: imports.id, at: imports.publishAt })
    .from(imports)
    .where(ofCustomer(there, imports, gt(imports.publishAt, now)));
  const notices = await db
    .select({ id: announcements.id, at: announcements.publishAt })
    .from(announcements)
    .where(ofCustomer(there, announcements, eq(announcements.state, 'scheduled')));
  return [
    ...documents.map((row) => ({ ...row, detail: words.documents })),
    ...notices.map((row) => ({ ...row, detail: words.announcement })),
  ].flatMap(({ at, ...row }) => (at ? [{ ...row, at, customerId }] : []));
}

/**
 * The queue says which customers to ask, a transaction for each. Their own records decide, since a publication that was
 * moved or called off leaves its job behind. No title and no file name leaves the customer.
 */
export async function timedPublications(call: Call, onlyCustomerId: string | undefined): Promise<Publication[]> {
  const owners = await call.transaction(async ({ db }) =>
    db
      .selectDistinct({ id: ownerOfJob })
      .from(queuedJobs)
      .where(
        and(
          inArray(queuedJobs.name, ['publish-import', 'announcements.send']),
          eq(queuedJobs.state, 'created'),
          gt(queuedJobs.startAfter, sql`now()`),
          onlyCustomerId ? eq(ownerOfJob, onlyCustomerId) : undefined,
        ),
      ),
  );
  const publications: Publication[] = [];
  for (const { id } of owners)
    publications.push(...(await call.transaction((context) => atCustomer(context, id, publicationsAt))));
  return publications;
}
