import { eq, lte } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { peopleWhoMay } from '../../access/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import { vacationPermissions } from '../../vacations/schemas.ts';
import { notEnded } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { deadlinesNotice } from '../locales/server.ts';
import { stands, withOutlooks } from './outlook.ts';
import { vacationReminders } from './tables.ts';

/** Eight in the morning in Brasília, on the first Monday after the moment's day. */
function nextMonday(after: Date): Date {
  const day = dayOf(after);
  const monday = addDays(day, 7 - ((new Date(day).getUTCDay() + 6) % 7));
  return new Date(`${monday}T08:00:00-03:00`);
}

/** Queues the customer's next weekly reminder, unless one is already due after this moment. */
export async function keepReminding(context: Context, after: Date = context.now): Promise<void> {
  const nextAt = nextMonday(after);
  const claimed = await context.db
    .insert(vacationReminders)
    .values({ customerId: context.customerId, nextAt })
    .onConflictDoUpdate({
      target: vacationReminders.customerId,
      set: { nextAt },
      setWhere: lte(vacationReminders.nextAt, after),
    })
    .returning();
  if (claimed.length > 0) await enqueue(context, remindJob, { due: nextAt.toISOString() }, nextAt);
}

/** Each person in HR is given the count of the companies that they look after. */
async function remind(context: Context, due: string): Promise<void> {
  const { manage } = vacationPermissions;
  const [customer] = await context.db.select().from(customers).where(eq(customers.id, context.customerId));
  if (customer?.accessCodes?.includes(manage.accessCode) === false) return;

  const { id, companyId, terminationDate } = contracts;
  const current = await context.db
    .select({ id, companyId, terminationDate })
    .from(contracts)
    .where(ofCustomer(context, contracts, notEnded(dayOf(context.now))));
  const atRisk = (await withOutlooks(context, current)).filter((outlook) => stands(outlook, 'at-risk'));
  const counts = new Map<string, number>();
  for (const ofCompany of groupBy(atRisk, (contract) => contract.companyId))
    for (const personId of await peopleWhoMay(context, manage, ofCompany[0].companyId))
      counts.set(personId, (counts.get(personId) ?? 0) + ofCompany.length);

  const link = '/rh/ferias?aba=prazos';
  const recipients = [...counts].map(([personId, count]) => ({ personId, values: { count }, link }));
  await notify(context, deadlinesNotice, recipients, `${deadlinesNotice.type} ${due}`);
}

/** The queue's clock may be a little ahead of this process's. */
const queueNext = (context: Context, due: string): Promise<void> =>
  keepReminding(context, new Date(Math.max(context.now.getTime(), Date.parse(due))));

export const remindJob: Job<{ due: string }> = {
  name: 'remind-of-vacation-deadlines',
  pausable: true,
  attempts: 5,
  run: (services, { customerId, due }) =>
    inCustomer(inBackground(services), customerId, async (context) => {
      await remind(context, due);
      await queueNext(context, due);
    }),
  giveUp: (services, { customerId, due }) =>
    inCustomer(inBackground(services), customerId, (context) => queueNext(context, due)),
};
