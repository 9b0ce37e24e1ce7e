import { eq, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { fold } from '../../../rules/names.ts';
import { atCustomer, renameCustomer } from '../../customers/server/index.ts';
import { ownReseller } from '../../resellers/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import type { AccountInput } from '../schemas.ts';
import { type Account, updateAccount } from './accounts.ts';
import { customerAccounts } from './tables.ts';

type Details = AccountInput & Pick<Account, 'foldedName' | 'foldedWords'>;

async function requireFreeTaxId(context: Context, taxId: string, ownId: string | undefined): Promise<void> {
  await takeTurn(context, 'customer-accounts');
  const others = ownId ? ne(customerAccounts.id, ownId) : undefined;
  const same = ofCustomer(context, customerAccounts, eq(customerAccounts.taxId, taxId), others);
  if ((await context.db.$count(customerAccounts, same)) > 0) throw refuse('ACCOUNT_EXISTS');
}

async function resellerFor(context: ActorContext, wanted: string | null, held: string | null): Promise<string | null> {
  if (context.actor.role !== 'ADMIN') {
    const own = await ownReseller(context);
    if (!own) throw refuse('NO_RESELLER');
    return own.id;
  }
  if (wanted === null || wanted === held) return wanted;
  const [reseller] = await context.db
    .select()
    .from(resellers)
    .where(byId(context, resellers, wanted));
  if (!reseller?.active) throw refuse('RESELLER_UNAVAILABLE');
  return wanted;
}

/** The input as it is stored, once it has passed its checks. */
export async function checkedDetails(context: ActorContext, input: AccountInput, before?: Account): Promise<Details> {
  const resellerId = await resellerFor(context, input.resellerId, before?.resellerId ?? null);
  await requireFreeTaxId(context, input.taxId, before?.id);
  const { name, billingName, taxId } = input;
  return { ...input, resellerId, foldedName: fold(name), foldedWords: fold(`${name} ${billingName} ${taxId}`) };
}

export async function renameAt(context: Context, customerId: string, before: string, name: string): Promise<void> {
  if (name === before) return;
  await atCustomer(context, customerId, async (there) => {
    await renameCustomer(there, name);
    await audit(there, { action: 'service.renamed', before: { name: before }, after: { name } });
  });
}

export async function editAccount(context: ActorContext, before: Account, input: AccountInput): Promise<Account> {
  const details = await checkedDetails(context, input, before);
  if (context.actor.role !== 'ADMIN' && before.activatedOn && details.taxId !== before.taxId)
    throw refuse('TAX_ID_SETTLED');
  await renameAt(context, before.managedCustomerId, before.name, details.name);
  await audit(context, {
    action: 'customer-account.edited',
    subjectId: before.id,
    before,
    after: { ...input, resellerId: details.resellerId },
  });
  return updateAccount(context, before.id, details);
}
