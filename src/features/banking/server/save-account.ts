import { eq, max, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { findCompany } from '../../companies/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  bankingPermissions,
  newPayingAccountInput,
  type PayingAccountInput,
  payingAccountInput,
  payingAccountShape,
} from '../schemas.ts';
import { auditedAccount } from './audit-subjects.ts';
import { findPayingAccount, lockPayingAccount, type PayingAccount } from './find-account.ts';
import { presentAccount } from './list-accounts.ts';
import { type AccountSettings, settingsOf } from './settle-account.ts';
import { payingAccounts, remittances } from './tables.ts';

export async function addPayingAccount(
  context: ActorContext,
  companyId: string,
  input: PayingAccountInput,
): Promise<PayingAccount> {
  await findCompany(context, companyId);
  const { customerId, now } = context;
  const [added] = await context.db
    .insert(payingAccounts)
    .values({ ...settingsOf(input), customerId, companyId, nextSequence: input.nextSequence ?? 1, createdAt: now })
    .onConflictDoNothing()
    .returning({ id: payingAccounts.id });
  if (!added) throw refuse('PAYING_ACCOUNT_EXISTS');
  const account = await findPayingAccount(context, added.id);
  await audit(context, {
    action: 'paying-account.added',
    subjectId: added.id,
    companyId,
    after: auditedAccount(account),
  });
  return account;
}

async function requireFreeNumbers(context: ActorContext, id: string, numbers: AccountSettings): Promise<void> {
  const same = (['bank', 'agency', 'account'] as const).map((field) => eq(payingAccounts[field], numbers[field]));
  const others = ofCustomer(context, payingAccounts, ne(payingAccounts.id, id), ...same);
  if ((await context.db.$count(payingAccounts, others)) > 0) throw refuse('PAYING_ACCOUNT_EXISTS');
}

async function requireUnusedSequence(context: ActorContext, id: string, next: number): Promise<void> {
  const [last] = await context.db
    .select({ sequence: max(remittances.sequence) })
    .from(remittances)
    .where(ofCustomer(context, remittances, eq(remittances.payingAccountId, id)));
  if (last?.sequence && next <= last.sequence) throw refuse('FILE_SEQUENCE_USED', { sequence: last.sequence });
}

/** Files already made keep the numbers that they were made with. */
async function editPayingAccount(context: ActorContext, id: string, input: PayingAccountInput): Promise<PayingAccount> {
  const { companyId } = await findPayingAccount(context, id);
  const before = await lockPayingAccount(context, id);
  const changes = { ...settingsOf(input), nextSequence: input.nextSequence ?? before.nextSequence };
  await requireFreeNumbers(context, id, changes);
  await requireUnusedSequence(context, id, changes.nextSequence);

  await context.db
    .update(payingAccounts)
    .set(changes)
    .where(byId(context, payingAccounts, id));
  const after = { ...before, ...changes };
  const sides = { before: auditedAccount(before), after: auditedAccount(after) };
  await audit(context, { action: 'paying-account.edited', subjectId: id, companyId, ...sides });
  return after;
}

export const addAccountRoute = route({
  method: 'POST',
  path: '/paying-accounts',
  summary: "Add a company's bank account, with its agreement",
  access: bankingPermissions.manageAccounts,
  body: newPayingAccountInput,
  response: payingAccountShape,
  status: 201,
  handle: async (context, { body: { companyId, ...input } }) =>
    presentAccount(context, await addPayingAccount(context, companyId, input)),
});

export const editAccountRoute = route({
  method: 'PUT',
  path: '/paying-accounts/:id',
  summary: 'Change a paying account; files already made stay as they are',
  access: bankingPermissions.manageAccounts,
  params: idParams,
  body: payingAccountInput,
  response: payingAccountShape,
  handle: async (context, { params, body }) =>
    presentAccount(context, await editPayingAccount(context, params.id, body)),
});
