import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Plan } from '../../../platform/server/jobs/planned-work.ts';
import { customerAccounts } from '../../customer-accounts/server/tables.ts';
import { words } from '../locales/server.ts';

export async function trialEnds(context: Context): Promise<Plan[]> {
  const { id, managedCustomerId, trialEndsOn, state } = customerAccounts;
  const trials = await context.db
    .select({ id, customerId: managedCustomerId, day: trialEndsOn })
    .from(customerAccounts)
    .where(ofCustomer(context, customerAccounts, eq(state, 'trial')));
  return trials.flatMap(({ day, ...trial }): Plan[] =>
    day ? [{ ...trial, kind: 'trial-end', day, detail: words.trialEnd, link: `/admin/accessgroup/${trial.id}` }] : [],
  );
}
