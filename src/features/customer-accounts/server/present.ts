import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { moduleNames, planNames } from '../../plans/server/index.ts';
import { findReseller } from '../../resellers/server/index.ts';
import { accountPermissions, type accountShape, type accountSummaryShape } from '../schemas.ts';
import { type Account, isOperators } from './accounts.ts';
import { isClosed } from './close-account.ts';
import { isUnclaimed } from './invite.ts';
import { hasTrialLeft } from './standing.ts';
import { takesTrial } from './trials.ts';

type Summary = z.input<typeof accountSummaryShape>;
type Shown = z.input<typeof accountShape>;

export const summaryOf = (account: Account, reseller: Summary['reseller']): Summary => ({
  ...account,
  customerId: account.managedCustomerId,
  operator: isOperators(account),
  reseller,
});

/** A reseller lifts only a suspension of its own. */
export const mayLift = ({ actor }: ActorContext, { suspendedBy }: Account): boolean =>
  actor.role === 'ADMIN' || suspendedBy !== 'administrator';

/** Once a customer is active, its modules are what it pays for, and a reseller no longer changes them. */
export const mayChangeModules = ({ actor }: ActorContext, { activatedOn }: Account): boolean =>
  actor.role === 'ADMIN' || activatedOn === null;

function invitationOf(account: Account, unclaimed: boolean, now: Date): Shown['invitation'] {
  const { invitedName: name, invitedEmail: email, invitationExpiresAt: expiresAt } = account;
  if (!name || !email) return null;
  if (!unclaimed) return { name, email, state: 'accepted' };
  return { name, email, state: !expiresAt ? 'unsent' : expiresAt > now ? 'sent' : 'expired' };
}

export async function present(context: ActorContext, account: Account): Promise<Shown> {
  const { actor, now } = context;
  const { state, resellerId, planId, activatedOn } = account;
  const unclaimed = await isUnclaimed(context, account);
  const open = !isClosed(account);
  const edit = open && may(actor, accountPermissions.edit);
  const suspends = open && may(actor, accountPermissions.suspend);
  const lifts = mayLift(context, account);
  return {
    ...account,
    ...summaryOf(account, resellerId ? await findReseller(context, resellerId) : null),
    suspensionReason: lifts ? account.suspensionReason : null,
    plan: (await planNames(context, planId ? [planId] : []))[0] ?? null,
    modules: await moduleNames(context, account.moduleIds),
    invitation: invitationOf(account, unclaimed, now),
    can: {
      edit,
      changeModules: edit && mayChangeModules(context, account),
      changeTrial: edit && lifts && takesTrial(account, now),
      activate: open && may(actor, accountPermissions.activate) && !activatedOn && lifts,
      suspend: suspends && state !== 'suspended' && !isOperators(account),
      resume: suspends && state === 'suspended' && lifts && (activatedOn !== null || hasTrialLeft(account, now)),
      invite: may(actor, accountPermissions.create) && unclaimed,
    },
  };
}
