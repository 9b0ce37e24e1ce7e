import { and, eq, gte, isNull, lt, lte, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type ActorContext, type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf, formatDay } from '../../../rules/calendar.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { refuse, sellerNotices, serviceNotices } from '../locales/server.ts';
import { trialDays } from '../schemas.ts';
import { type Account, updateAccount } from './accounts.ts';
import { hasTrialLeft, serve, suspendAccount } from './standing.ts';
import { customerAccounts } from './tables.ts';
import { tellMainAdministrators, tellSellers } from './tell.ts';

const onTrial = eq(customerAccounts.state, 'trial');

export const endsSoon = (now: Date): SQL | undefined =>
  and(onTrial, lte(customerAccounts.trialEndsOn, addDays(dayOf(now), trialDays.endingSoon)));

function lockAccounts(context: Context, ...conditions: (SQL | undefined)[]): Promise<Account[]> {
  return context.db
    .select()
    .from(customerAccounts)
    .where(ofCustomer(context, customerAccounts, ...conditions))
    .orderBy(customerAccounts.id)
    .for('no key update');
}

/** At the operator. Suspends the trials whose last day has passed, and warns those that are near it, once. */
export async function endTrials(context: Context): Promise<void> {
  const today = dayOf(context.now);
  for (const account of await lockAccounts(context, onTrial, lt(customerAccounts.trialEndsOn, today))) {
    await suspendAccount(context, account, 'trial-end', null);
    await tellSellers(context, account, sellerNotices.trialEnded);
  }
  const unwarned = [
    endsSoon(context.now),
    gte(customerAccounts.trialEndsOn, today),
    isNull(customerAccounts.trialWarnedOn),
  ];
  for (const { id, managedCustomerId, trialEndsOn } of await lockAccounts(context, ...unwarned)) {
    await updateAccount(context, id, { trialWarnedOn: today });
    const values = { day: formatDay(trialEndsOn ?? today) };
    await atCustomer(context, managedCustomerId, (there) =>
      tellMainAdministrators(there, serviceNotices.trialEnding, values),
    );
  }
}

export const endTrialsJob: Job<Record<string, string>> = {
  name: 'end-trials',
  attempts: 8,
  run: (services, { customerId }) => inCustomer(inBackground(services), customerId, endTrials),
};

export async function planTrialEnd(context: Context, trialEndsOn: string): Promise<void> {
  // A few minutes in, so that a database whose clock runs ahead does not start it the day before.
  await enqueue(context, endTrialsJob, {}, new Date(`${addDays(trialEndsOn, 1)}T00:10:00-03:00`));
  const warning = new Date(`${addDays(trialEndsOn, -trialDays.endingSoon)}T09:00:00-03:00`);
  if (warning > context.now) await enqueue(context, endTrialsJob, {}, warning);
}

/** A reseller's limit counts from the trial's start, so that extending it again and again gains nothing. */
export function requireTrialEnd({ actor, now }: ActorContext, startsOn: string, endsOn: string): void {
  const today = dayOf(now);
  const last =
    actor.role === 'ADMIN' ? addDays(today, trialDays.most - 1) : addDays(startsOn, trialDays.mostForResellers - 1);
  if (endsOn < today) throw refuse('TRIAL_ENDS_IN_THE_PAST');
  if (endsOn > last) throw refuse('TRIAL_TOO_LONG', { day: formatDay(last) });
}

/** One that was never active, unless it is suspended with days of its trial left: that one is resumed. */
export const takesTrial = (account: Account, now: Date): boolean =>
  account.state === 'trial' ||
  account.suspendedBy === 'trial-end' ||
  (!account.activatedOn && !hasTrialLeft(account, now));

export async function changeTrial(context: ActorContext, before: Account, trialEndsOn: string): Promise<Account> {
  if (!takesTrial(before, context.now) || !before.trialStartsOn) throw refuse('NOT_ON_TRIAL');
  requireTrialEnd(context, before.trialStartsOn, trialEndsOn);
  await audit(context, {
    action: 'customer-account.trial-changed',
    subjectId: before.id,
    before,
    after: { trialEndsOn },
  });
  await planTrialEnd(context, trialEndsOn);
  return serve(context, before, { state: 'trial', trialEndsOn, trialWarnedOn: null });
}
