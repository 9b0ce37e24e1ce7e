import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { handInLinks } from '../links.ts';
import { handInNotices } from '../locales/server.ts';
import { handInPermissions, reminderInput } from '../schemas.ts';
import { recordEvents, tellWorkers } from './moves.ts';
import { isRemindable } from './present.ts';
import { isOwed, type Listed, lockHandIns, lockWhere } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

/** Counted from the due date. */
const reminderDays = [-2, 1];

/** At most once a day for each, which also makes a job harmless to run twice. */
async function remind(context: Context, listed: readonly Listed[]): Promise<number> {
  const rows = listed.map(({ row }) => row).filter((row) => isRemindable(row, context.now));
  await context.db
    .update(handIns)
    .set({ remindedAt: context.now })
    .where(
      ofCustomer(
        context,
        handIns,
        anyOf(
          handIns.id,
          rows.map(({ id }) => id),
        ),
      ),
    );
  await recordEvents(context, 'reminded', rows);
  await tellWorkers(context, handInNotices.reminded, rows, () => handInLinks.owed);
  return rows.length;
}

export const remindOfDueDate: Job<{ dueOn: string }> = {
  name: 'hand-ins.remind',
  pausable: true,
  attempts: 8,
  run: (services, { customerId, dueOn }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      await remind(context, await lockWhere(context, and(isOwed, eq(handIns.dueOn, dueOn))));
    }),
};

export async function planReminders(context: Context, dueOn: string): Promise<void> {
  const days = reminderDays.map((offset) => addDays(dueOn, offset)).filter((day) => day > dayOf(context.now));
  for (const day of days) await enqueue(context, remindOfDueDate, { dueOn }, new Date(`${day}T09:00:00-03:00`));
}

export const remindRoute = route({
  method: 'POST',
  path: '/hand-in-reminders',
  summary: 'Remind workers of these documents. Those not owed, or already reminded today, are passed over',
  access: handInPermissions.ask,
  body: reminderInput,
  response: z.object({ reminded: z.int() }),
  handle: async (context, { body }) => ({ reminded: await remind(context, await lockHandIns(context, body.ids)) }),
});
