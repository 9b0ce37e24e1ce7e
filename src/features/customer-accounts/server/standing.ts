import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atCustomer, setSuspended } from '../../customers/server/index.ts';
import { refuse, serviceNotices } from '../locales/server.ts';
import type { Suspender } from '../schemas.ts';
import {
  type Account,
  customerActivated,
  customerSuspended,
  isOperators,
  readAccount,
  updateAccount,
} from './accounts.ts';
import { tellMainAdministrators } from './tell.ts';

// These run at the operator. Those that take an account expect it locked.

export async function suspendAccount(
  context: Context,
  before: Account,
  by: Suspender,
  reason: string | null,
): Promise<Account> {
  if (isOperators(before)) throw refuse('OPERATOR_STAYS');
  if (before.state === 'suspended') throw refuse('ALREADY_SUSPENDED');
  const account = await updateAccount(context, before.id, {
    state: 'suspended',
    suspendedOn: dayOf(context.now),
    suspendedBy: by,
    suspensionReason: reason,
  });
  await audit(context, {
    action: by === 'trial-end' ? 'customer-account.trial-ended' : 'customer-account.suspended',
    subjectId: account.id,
    ...(reason && { after: { reason } }),
  });
  await atCustomer(context, account.managedCustomerId, async (there) => {
    await setSuspended(there, true);
    await audit(there, { action: 'service.suspended' });
    await tellMainAdministrators(there, by === 'trial-end' ? serviceNotices.trialEnded : serviceNotices.suspended);
  });
  await customerSuspended.emit(context, { account, by });
  return account;
}

/** Puts an account in a state of service, ending any suspension. */
export async function serve(
  context: Context,
  before: Account,
  change: Partial<Account> & { state: 'trial' | 'active' },
): Promise<Account> {
  const account = await updateAccount(context, before.id, {
    ...change,
    suspendedOn: null,
    suspendedBy: null,
    suspensionReason: null,
  });
  const resumed = before.state === 'suspended';
  if (resumed)
    await atCustomer(context, account.managedCustomerId, async (there) => {
      await setSuspended(there, false);
      await audit(there, { action: 'service.resumed' });
      await tellMainAdministrators(there, serviceNotices.resumed);
    });
  if (account.state === 'active') await customerActivated.emit(context, { account, resumed });
  return account;
}

/** Ends a trial, or a suspension. Does nothing to an account that is already active. */
export async function activateAccount(context: Context, accountId: string): Promise<Account> {
  const before = await readAccount(context, accountId, { lock: true });
  if (before.state === 'active') return before;
  await audit(context, { action: 'customer-account.activated', subjectId: accountId });
  return serve(context, before, { state: 'active', activatedOn: before.activatedOn ?? dayOf(context.now) });
}

export const hasTrialLeft = ({ trialEndsOn }: Account, now: Date): boolean =>
  trialEndsOn !== null && trialEndsOn >= dayOf(now);

/** Back to where it stood before its suspension. */
export async function resumeAccount(context: Context, before: Account): Promise<Account> {
  if (before.state !== 'suspended') throw refuse('NOT_SUSPENDED');
  if (!before.activatedOn && !hasTrialLeft(before, context.now)) throw refuse('TRIAL_OVER');
  await audit(context, { action: 'customer-account.resumed', subjectId: before.id });
  return serve(context, before, { state: before.activatedOn ? 'active' : 'trial' });
}
