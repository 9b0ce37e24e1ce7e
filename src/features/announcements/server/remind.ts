import { eq, exists, gt, isNull, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { notify } from '../../notifications/server/index.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse, reminderNotice } from '../locales/server.ts';
import { announcementPermissions } from '../schemas.ts';
import { actOn } from './audit-subject.ts';
import { type Announcement, changeAnnouncement, lockAnnouncement, lockForJob } from './find-announcement.ts';
import { addressed, peopleAtATime } from './send-announcement.ts';
import { requireState } from './states.ts';
import { announcementReceipts } from './tables.ts';

const { announcementId, workerId, readAt, acknowledgedAt } = announcementReceipts;

/** For a query on receipts: the worker still has a contract at a company that the notice goes to. */
export function isStillEmployed(context: Context, { companyIds }: Announcement): SQL {
  const theirs = [eq(contracts.workerId, workerId), notEnded(dayOf(context.now))];
  const where = companyIds ? anyOf(contracts.companyId, companyIds) : undefined;
  return exists(
    context.db
      .select({ id: contracts.id })
      .from(contracts)
      .where(ofCustomer(context, contracts, ...theirs, where)),
  );
}

export function toBeReminded(context: Context, announcement: Announcement, after?: string): SQL {
  return ofCustomer(
    context,
    announcementReceipts,
    eq(announcementId, announcement.id),
    isNull(announcement.asksAcknowledgement ? acknowledgedAt : readAt),
    isStillEmployed(context, announcement),
    after ? gt(workerId, after) : undefined,
  );
}

export const wasRemindedToday = ({ remindedAt }: Announcement, now: Date): boolean =>
  remindedAt !== null && dayOf(remindedAt) === dayOf(now);

type Reminder = { announcementId: string; reminderId: string };

async function remindNext(context: Context, reminder: Reminder, after?: string): Promise<string | undefined> {
  const announcement = await lockForJob(context, reminder.announcementId);
  if (!announcement || announcement.state === 'withdrawn') return undefined;
  const late = await context.db
    .select({ workerId })
    .from(announcementReceipts)
    .where(toBeReminded(context, announcement, after))
    .orderBy(workerId)
    .limit(peopleAtATime);
  await notify(context, reminderNotice, addressed(announcement, late), `announcement-reminder:${reminder.reminderId}`);
  return late[peopleAtATime - 1]?.workerId;
}

export const sendReminders: Job<Reminder> = {
  name: 'announcements.remind',
  pausable: true,
  attempts: 8,
  async run(services, { customerId, ...reminder }) {
    let after: string | undefined;
    do {
      after = await inCustomer(inBackground(services), customerId, (context) => remindNext(context, reminder, after));
    } while (after);
  },
};

export const remindRoute = route({
  method: 'POST',
  path: '/announcements/:id/reminders',
  summary: 'Remind those who have not read a notice, or not acknowledged one that asks for it. Once a day',
  access: announcementPermissions.publish,
  params: idParams,
  response: z.object({ people: z.int() }),
  status: 202,
  async handle(context, { params }) {
    const { db, now } = context;
    const announcement = await lockAnnouncement(context, params.id);
    requireState(announcement, 'remind', now);
    if (wasRemindedToday(announcement, now)) throw refuse('ANNOUNCEMENT_REMINDED_TODAY');
    const people = await db.$count(announcementReceipts, toBeReminded(context, announcement));
    if (people === 0) throw refuse('ANNOUNCEMENT_NOBODY_TO_REMIND');

    await changeAnnouncement(context, announcement, { remindedAt: now });
    await enqueue(context, sendReminders, { announcementId: announcement.id, reminderId: newId() });
    await audit(context, { ...actOn(announcement, 'announcement.reminded'), after: { people } });
    return { people };
  },
});
