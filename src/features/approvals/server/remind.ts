import { lte } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { approvalNotices } from '../locales/notices.ts';
import { digestsOf, errandsOf, tellApprovers } from './announce.ts';
import { type ApprovalKind, approvalKinds } from './approval-kind.ts';
import { assign, type Roster } from './assign.ts';
import { recordReassignments } from './reassign.ts';
import { loadRoster } from './roster.ts';
import { isUnderWay, type Loaded, loadApprovals, ofKind } from './select-approvals.ts';
import { isOverdue, loadSettings } from './settings.ts';
import { approvalReminderDays, approvals } from './tables.ts';

/** Eight in the morning in Brasília. */
const morningOf = (day: string): Date => new Date(`${day}T11:00:00Z`);

/** Makes sure that tomorrow's round is queued. A customer with nothing under way has none. */
export async function scheduleReminders(context: Context): Promise<void> {
  const day = addDays(dayOf(context.now), 1);
  const added = await context.db
    .insert(approvalReminderDays)
    .values({ customerId: context.customerId, day })
    .onConflictDoNothing()
    .returning();
  if (added.length > 0) await enqueue(context, remindJob, {}, morningOf(day));
}

/** A leave that begins or a role that ends sends a step to HR without any act, so it is noticed here. */
function fellToHr(roster: Roster, approval: Loaded): boolean {
  const assignment = assign(roster, approval);
  if (!assignment?.detour || assignment.approvers.length === 0) return false;
  return !assignment.approvers.some(({ personId }) => approval.toldIds.includes(personId));
}

async function remindOf(context: Context, kind: ApprovalKind): Promise<void> {
  const waiting = await loadApprovals(context, ofKind(context, kind, isUnderWay), { lock: true });
  if (waiting.length === 0) return;
  await scheduleReminders(context);
  if (!(await currentCustomer(context)).accessCodes.includes(kind.permissions.decide.accessCode)) return;
  const roster = await loadRoster(context, kind);
  const settingsOf = await loadSettings(context);

  const fallen = waiting.filter((approval) => fellToHr(roster, approval));
  await recordReassignments(
    context,
    kind,
    roster,
    fallen.map((approval) => ({ approval, fromName: null })),
  );
  await tellApprovers(context, kind, roster, waiting);

  const late = waiting.filter(({ remindedOn, waitingSince, companyId }) =>
    isOverdue(remindedOn ?? dayOf(waitingSince), settingsOf(companyId), context.now),
  );
  const reminded = late
    .flatMap((approval) => errandsOf(roster, approval))
    .filter(({ approver, approval }) => approval.toldIds.includes(approver.personId));
  await notify(context, approvalNotices.reminder, digestsOf(kind, reminded));
  const lateIds = late.map(({ id }) => id);
  await context.db
    .update(approvals)
    .set({ remindedOn: dayOf(context.now) })
    .where(ofCustomer(context, approvals, anyOf(approvals.id, lateIds)));
}

export const remindJob: Job<Record<never, string>> = {
  name: 'remind-approvers',
  pausable: true,
  attempts: 5,
  run: (services, { customerId }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      const past = lte(approvalReminderDays.day, dayOf(context.now));
      await context.db.delete(approvalReminderDays).where(ofCustomer(context, approvalReminderDays, past));
      for (const kind of approvalKinds.in(services)) await remindOf(context, kind);
    }),
  giveUp: (services, { customerId }) => inCustomer(inBackground(services), customerId, scheduleReminders),
};
