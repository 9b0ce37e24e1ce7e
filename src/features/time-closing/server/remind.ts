import { and, eq, gte, inArray, lt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type ActorContext, type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf, formatDay } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { timesheetsInScope } from '../../timesheets/server/index.ts';
import { timesheets } from '../../timesheets/server/tables.ts';
import { postingsOf } from '../../workers/server/index.ts';
import { closingLinks } from '../links.ts';
import { closingNotices } from '../locales/notices.ts';
import { refuse } from '../locales/server.ts';
import { closingPermissions, maxDeadlineDays, periodParams } from '../schemas.ts';
import { findCompanyPeriod, isLeftToClose, ofPeriod } from './company-period.ts';
import { periodName } from './obstacles.ts';
import { loadDeadlineDays } from './settings.ts';
import { timesheetReminderDays } from './tables.ts';

interface Unsent {
  id: string;
  personId: string;
  companyId: string;
  period: string;
  deadline: string;
}

const isUnsent = inArray(timesheets.stage, ['open', 'review']);

async function loadUnsent(context: Context, where: SQL): Promise<Unsent[]> {
  const { id, personId, companyId, period, lastDay } = timesheets;
  const rows = await context.db
    .select({ id, personId, companyId, period, lastDay })
    .from(timesheets)
    .where(and(where, isUnsent));
  const deadlineDaysOf = await loadDeadlineDays(context);
  return rows.map((row) => ({ ...row, deadline: addDays(row.lastDay, deadlineDaysOf(row.companyId)) }));
}

async function remind(context: Context, unsent: readonly Unsent[], when: (one: Unsent) => string): Promise<void> {
  for (const [occasion, some] of groupsByKey(unsent, (one) => `timesheet ${one.companyId} ${one.period} ${when(one)}`))
    await notify(
      context,
      closingNotices.toSend,
      some.map(({ id, personId, period, deadline }) => ({
        personId,
        values: { period: periodName(period), deadline: formatDay(deadline) },
        link: closingLinks.timesheet('trabalhador', id),
      })),
      occasion,
    );
}

/** Eight in the morning in Brasília, when yesterday is over in all of Brazil. */
const morningOf = (day: string): Date => new Date(`${day}T11:00:00Z`);

async function queueRound(context: Context, day: string): Promise<void> {
  const added = await context.db
    .insert(timesheetReminderDays)
    .values({ customerId: context.customerId, day })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await enqueue(context, remindJob, { day }, morningOf(day));
}

/** Starts the daily rounds, which then queue one another. It reads first, so that punches do not wait on one row. */
export async function keepReminding(context: Context): Promise<void> {
  if ((await context.db.$count(timesheetReminderDays, ofCustomer(context, timesheetReminderDays))) === 0)
    await queueRound(context, addDays(dayOf(context.now), 1));
}

/** Queues the round after that of `day`, unless that has been done or nothing is left to close. */
async function passOn(context: Context, day: string): Promise<void> {
  const ended = await context.db
    .delete(timesheetReminderDays)
    .where(ofCustomer(context, timesheetReminderDays, eq(timesheetReminderDays.day, day)))
    .returning();
  if (ended.length === 0) return;
  const left = await context.db.$count(timesheets, ofCustomer(context, timesheets, isLeftToClose));
  const today = dayOf(context.now);
  if (left > 0) await queueRound(context, addDays(today > day ? today : day, 1));
}

/** Once when the period has ended, and once more on the day of the deadline. */
async function remindOfDeadlines(context: Context): Promise<void> {
  if (!(await currentCustomer(context)).accessCodes.includes(closingPermissions.send.accessCode)) return;
  const today = dayOf(context.now);
  const endedLately = [lt(timesheets.lastDay, today), gte(timesheets.lastDay, addDays(today, -maxDeadlineDays))];
  const unsent = await loadUnsent(context, ofCustomer(context, timesheets, ...endedLately));
  const inTime = unsent.filter(({ deadline }) => deadline >= today);
  await remind(context, inTime, ({ deadline }) => (deadline === today ? today : 'ended'));
}

export const remindJob: Job<{ day: string }> = {
  name: 'remind-timesheet-senders',
  pausable: true,
  attempts: 5,
  async run(services, { customerId, day }) {
    await inCustomer(inBackground(services), customerId, (context) => passOn(context, day));
    await inCustomer(inBackground(services), customerId, remindOfDeadlines);
  },
};

export const remindRoute = route({
  method: 'POST',
  path: '/companies/:id/time-periods/:period/reminders',
  summary: 'Remind the workers who have yet to send this period. Each is told once a day, however often this is called',
  access: closingPermissions.close,
  params: periodParams,
  response: z.object({ unsent: z.int() }),
  async handle(context, { params: { id, period } }) {
    const { ended, lastDay } = await findCompanyPeriod(context, id, period);
    if (!ended) throw refuse('TIMESHEET_PERIOD_NOT_ENDED', { day: formatDay(lastDay) });
    const unsent = await loadUnsent(context, ofPeriod(context, id, period));
    await remind(context, unsent, () => dayOf(context.now));
    await audit(context, { action: 'time-closing.reminded', companyId: id, after: { period, count: unsent.length } });
    return { unsent: unsent.length };
  },
});

/** Those sent back have a count of their own. */
export async function countToSend(context: ActorContext): Promise<number> {
  const { contractId, lastDay, stage } = timesheets;
  const open = await context.db
    .select({ contractId, lastDay })
    .from(timesheets)
    .where(and(timesheetsInScope(context.actor), eq(stage, 'open')));
  if (open.length === 0) return 0;
  const postingOf = await postingsOf(
    context,
    open.map((row) => row.contractId),
  );
  return open.filter((row) => row.lastDay < dayOf(context.now, postingOf(row.contractId, row.lastDay).timeZone)).length;
}
