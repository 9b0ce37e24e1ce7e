import { eq, isNull } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { people } from '../../identity/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import { paymentLinks } from '../links.ts';
import { paymentNotices } from '../locales/server.ts';
import { idsOf, inState, lockPayments } from './select.ts';
import { type PaymentRow, payments } from './tables.ts';

async function announceSome(context: Context, batchId: string): Promise<boolean> {
  await lockPayments(context);
  const { db } = context;
  const due = await db
    .select({ id: payments.id, title: payments.title, personId: people.id })
    .from(payments)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, payments.personId)))
    .where(ofCustomer(context, payments, eq(payments.batchId, batchId), inState('paid'), isNull(payments.announcedAt)))
    .limit(250);
  await db
    .update(payments)
    .set({ announcedAt: context.now })
    .where(ofCustomer(context, payments, anyOf(payments.id, idsOf(due))));
  const addressed = due.map(({ id, title, personId }) => ({ personId, values: { title }, link: paymentLinks.own(id) }));
  await notify(context, paymentNotices.paid, addressed);
  return due.length > 0;
}

/** Tells each worker once, however often it runs. */
export const announcePaymentsJob: Job<{ batchId: string }> = {
  name: 'announce-payments',
  attempts: 10,
  async run(services, { customerId, batchId }) {
    while (await inCustomer(inBackground(services), customerId, (context) => announceSome(context, batchId)));
  },
};

export async function announceLater(context: Context, paid: readonly PaymentRow[]): Promise<void> {
  for (const batchId of new Set(paid.map((row) => row.batchId)))
    await enqueue(context, announcePaymentsJob, { batchId });
}
