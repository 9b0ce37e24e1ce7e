import type { Context } from '../../../platform/server/context.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { refuse } from '../locales/server.ts';
import { type Account, updateAccount } from './accounts.ts';

export const isClosed = ({ suspendedBy }: Account): boolean => suspendedBy === 'merge';

export function requireOpen(account: Account): Account {
  if (isClosed(account)) throw refuse('ACCOUNT_MERGED');
  return account;
}

/** For a customer that was merged into another. The account stays, unchangeable, with its contracts and invoices. */
export async function closeAccount(context: Context, { id }: Account, reason: string): Promise<void> {
  await updateAccount(context, id, {
    ...{ state: 'suspended', suspendedOn: dayOf(context.now), suspendedBy: 'merge', suspensionReason: reason },
    ...{ moduleIds: [], invitedPersonId: null, invitedName: null, invitedEmail: null, invitationExpiresAt: null },
  });
}
