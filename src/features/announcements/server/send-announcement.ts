import { and, gt } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Job } from '../../../platform/server/jobs/job.ts';
import { type Addressed, notify } from '../../notifications/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { publishedNotice } from '../locales/server.ts';
import { ownAnnouncementPath } from '../paths.ts';
import { unreachedBy } from './audience.ts';
import { type Announcement, changeAnnouncement, lockForJob } from './find-announcement.ts';
import { announcementReceipts } from './tables.ts';

export const peopleAtATime = 250;

export function addressed({ id, title }: Announcement, recipients: readonly { workerId: string }[]): Addressed[] {
  return recipients.map(({ workerId }) => ({ personId: workerId, values: { title }, link: ownAnnouncementPath(id) }));
}

type Run = { announcementId: string; runId: string };

/** Sends the notice to the next people after this worker id. Gives the last of them, unless that was all. */
export async function sendToNext(context: Context, run: Run, after?: string): Promise<string | undefined> {
  const announcement = await lockForJob(context, run.announcementId);
  if (announcement?.runId !== run.runId) return undefined;

  const recipients = await context.db
    .selectDistinctOn([contracts.workerId], { workerId: contracts.workerId, contractId: contracts.id })
    .from(contracts)
    .where(and(unreachedBy(context, announcement), after ? gt(contracts.workerId, after) : undefined))
    .orderBy(contracts.workerId, contracts.id)
    .limit(peopleAtATime);
  const receipts = recipients.map((recipient) => ({ ...recipient, id: newId(), announcementId: announcement.id }));
  await insertMany(context, announcementReceipts, receipts);
  await notify(context, publishedNotice, addressed(announcement, recipients), `announcement:${announcement.id}`);

  const isDone = recipients.length < peopleAtATime;
  await changeAnnouncement(
    context,
    announcement,
    isDone ? { state: 'published', runId: null } : { state: 'publishing' },
  );
  return isDone ? undefined : recipients.at(-1)?.workerId;
}

/** A receipt and its notification are written together, and only for those without one: a second run finds nobody. */
export const sendAnnouncement: Job<Run> = {
  name: 'announcements.send',
  pausable: true,
  attempts: 8,
  async run(services, { customerId, ...run }) {
    let after: string | undefined;
    do {
      after = await inCustomer(inBackground(services), customerId, (context) => sendToNext(context, run, after));
      if (after) await services.database.refreshStatistics();
    } while (after);
  },
  // Its screen then counts those who were missed, and offers to send it to them.
  giveUp: (services, { customerId, announcementId, runId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const announcement = await lockForJob(context, announcementId);
      if (announcement?.runId !== runId) return;
      await changeAnnouncement(context, announcement, { state: 'published', runId: null });
    }),
};
