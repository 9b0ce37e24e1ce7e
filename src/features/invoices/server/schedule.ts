import { eq, lt } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import type { Plan } from '../../../platform/server/jobs/planned-work.ts';
import { isReminderDue } from '../../../rules/billing/invoice.ts';
import { addDays, addMonths, dayOf, firstDayOf, formatPeriod } from '../../../rules/calendar.ts';
import { fill, inEach } from '../../../rules/language.ts';
import { words } from '../locales/server.ts';
import { tryToCharge } from './charge.ts';
import { type Invoice, lockInvoice, selectInvoices } from './invoice.ts';
import { billMonth, lastMonthOf } from './run.ts';
import { invoices, invoicingSchedules } from './tables.ts';
import { remind } from './tell.ts';

/** Keeps one job queued for tomorrow morning. Billing by itself begins with the month of the first call. */
export async function keepInvoicing(operator: Context): Promise<void> {
  const { db, customerId, now } = operator;
  const wakesOn = addDays(dayOf(now), 1);
  const claimed = await db
    .insert(invoicingSchedules)
    .values({ customerId, id: customerId, nextPeriod: dayOf(now).slice(0, 7), wakesOn })
    .onConflictDoUpdate({
      target: [invoicingSchedules.customerId, invoicingSchedules.id],
      set: { wakesOn },
      setWhere: lt(invoicingSchedules.wakesOn, wakesOn),
    })
    .returning();
  if (claimed.length > 0) await enqueue(operator, invoicingJob, {}, new Date(`${wakesOn}T09:00:00-03:00`));
}

async function nextPeriodOf(operator: Context): Promise<string | undefined> {
  const [schedule] = await operator.db
    .select()
    .from(invoicingSchedules)
    .where(ofCustomer(operator, invoicingSchedules));
  return schedule?.nextPeriod;
}

const wantsReminder = ({ dueDate, remindedOn, issuedOn }: Invoice, now: Date): boolean =>
  isReminderDue(dueDate, remindedOn ?? issuedOn, dayOf(now));

async function followUp(operator: Context, id: string): Promise<void> {
  const invoice = await lockInvoice(operator, id);
  if (invoice.state !== 'open') return;
  if (!invoice.boletoId) await tryToCharge(operator, invoice);
  if (wantsReminder(invoice, operator.now)) await remind(operator, invoice);
}

export const invoicingJob: Job<Record<never, string>> = {
  name: 'daily-invoicing',
  attempts: 3,
  async run(services, { customerId }) {
    const caller = inBackground(services);
    const atOperator = <Result>(work: (operator: Context) => Promise<Result>): Promise<Result> =>
      inCustomer(caller, customerId, work);
    await atOperator(keepInvoicing);

    // A month with a failure stays the next one, to be tried again tomorrow, and later months do not wait for it.
    let failures = 0;
    for (
      let period = await atOperator(nextPeriodOf);
      period && period <= lastMonthOf(services.clock());
      period = addMonths(period, 1)
    ) {
      failures += (await billMonth(caller, customerId, { period })).failed.length;
      const nextPeriod = addMonths(period, 1);
      if (failures === 0)
        await atOperator((operator) =>
          operator.db.update(invoicingSchedules).set({ nextPeriod }).where(ofCustomer(operator, invoicingSchedules)),
        );
    }

    for (const invoice of await atOperator((operator) => selectInvoices(operator, eq(invoices.state, 'open')))) {
      if (invoice.boletoId && !wantsReminder(invoice, services.clock())) continue;
      await atOperator((operator) => followUp(operator, invoice.id)).catch((error: unknown) => {
        services.log.error({ err: error, invoiceId: invoice.id }, 'An invoice could not be followed up');
        failures += 1;
      });
    }
    if (failures > 0) throw new Error(`${failures} invoices could not be issued or followed up; the log names each`);
  },
};

export async function plannedInvoicing(operator: Context): Promise<Plan[]> {
  const period = await nextPeriodOf(operator);
  if (!period) return [];
  const detail = fill(words.everyContract, { month: inEach((language) => formatPeriod(period, language)) });
  return [
    {
      id: period,
      kind: 'invoicing',
      day: firstDayOf(addMonths(period, 1)),
      customerId: null,
      detail,
      link: '/admin/faturas',
    },
  ];
}
