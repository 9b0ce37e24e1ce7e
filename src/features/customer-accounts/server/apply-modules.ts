import { arrayContains } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { atCustomer, currentCustomer, setAccessCodes } from '../../customers/server/index.ts';
import { accessCodesOf, moduleNames, requireModules } from '../../plans/server/index.ts';
import { ownReseller } from '../../resellers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type Account, isOperators, readAccount, updateAccount } from './accounts.ts';
import { customerAccounts } from './tables.ts';

/** The operator keeps every access code, since the roles that serve other customers work there. */
export async function switchAccessCodes(context: Context, account: Account): Promise<void> {
  if (isOperators(account)) return;
  // An edit of a module, and a customer's gaining it, must each see the other.
  await takeTurn(context, 'modules');
  const accessCodes = await accessCodesOf(context, account.moduleIds);
  await atCustomer(context, account.managedCustomerId, async (there) => {
    const before = (await currentCustomer(there)).accessCodes;
    await setAccessCodes(there, accessCodes);
    if (before.join() === accessCodes.join()) return;
    await audit(there, { action: 'service.modules-changed', before: { accessCodes: before }, after: { accessCodes } });
  });
}

/** At the operator. Makes these the customer's modules, from its people's next request. No data is removed. */
export async function applyModules(
  context: Context,
  accountId: string,
  moduleIds: readonly string[],
): Promise<Account> {
  const before = await readAccount(context, accountId, { lock: true });
  const wanted = [...new Set(moduleIds)];
  await requireModules(context, wanted);
  if (wanted.length === before.moduleIds.length && wanted.every((id) => before.moduleIds.includes(id))) return before;

  const account = await updateAccount(context, accountId, { moduleIds: wanted });
  await switchAccessCodes(context, account);
  const named = async (ids: string[]): Promise<object> => ({
    modules: (await moduleNames(context, ids)).map(({ name }) => name),
  });
  await audit(context, {
    action: 'customer-account.modules-changed',
    subjectId: accountId,
    before: await named(before.moduleIds),
    after: await named(wanted),
  });
  return account;
}

/** A reseller gives and takes only what it may sell. */
export async function requireSellable(
  context: ActorContext,
  held: readonly string[],
  wanted: readonly string[],
): Promise<void> {
  if (context.actor.role !== 'ADMIN') {
    const allowed = (await ownReseller(context))?.moduleIds ?? [];
    const changed = [...held, ...wanted].filter((id) => held.includes(id) !== wanted.includes(id));
    if (changed.some((id) => !allowed.includes(id))) throw refuse('MODULE_NOT_YOURS');
  }
  await requireModules(context, wanted, held);
}

export async function followModule(context: Context, moduleId: string): Promise<void> {
  await takeTurn(context, 'modules');
  const holders = await context.db
    .select()
    .from(customerAccounts)
    .where(ofCustomer(context, customerAccounts, arrayContains(customerAccounts.moduleIds, [moduleId])));
  for (const account of holders) await switchAccessCodes(context, account);
}
