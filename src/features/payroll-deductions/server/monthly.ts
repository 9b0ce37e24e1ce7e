import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { findPartner, type Partner } from '../../association/server/index.ts';
import { instalmentsOf, type Loan } from '../../loans/server/index.ts';
import { cutOffOf, fileOf, isRemakable, lockFiles } from './files.ts';
import { makeFile } from './make-file.ts';

/** The end of the cut-off day, whose loans and members still enter the month. */
const closingOf = (partner: Partner, period: string): Date => new Date(`${cutOffOf(partner, period)}T23:59:00-03:00`);

export const cutOffJob: Job<{ partnerId: string; period: string }> = {
  name: 'make-deduction-file',
  attempts: 10,
  run: (services, { customerId, partnerId, period }) =>
    inCustomer(inBackground(services), customerId, async (association) => {
      const partner = await findPartner(association, partnerId);
      await lockFiles(association, partner);
      const file = await fileOf(association, partnerId, period);
      if (!file || isRemakable(file)) await makeFile(association, partner, period);
    }),
};

/** Books the partner's first cut-off that is still ahead, in `from` or later. Booked twice, it makes one file. */
export async function bookCutOff(association: Context, partner: Partner, from = ''): Promise<void> {
  const now = association.services.clock();
  const month = dayOf(now).slice(0, 7);
  const next = closingOf(partner, month) > now ? month : addMonths(month, 1);
  const period = from > next ? from : next;
  await enqueue(association, cutOffJob, { partnerId: partner.id, period }, closingOf(partner, period));
}

/** Each file books the next, so a loan has only to see that its first month has one. */
export async function bookFirstInstalment(association: Context, loan: Loan): Promise<void> {
  const [first] = await instalmentsOf(association, [loan.id]);
  await bookCutOff(association, await findPartner(association, loan.partnerId), first?.period ?? '');
}
