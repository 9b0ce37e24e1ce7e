import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type ActorContext, type Context, enterCustomer } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { createCustomer, inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { findPlan, planNames } from '../../plans/server/index.ts';
import { ownReseller } from '../../resellers/server/index.ts';
import { refuse, sellerNotices } from '../locales/server.ts';
import { type AdoptionInput, type NewAccountInput, trialDays } from '../schemas.ts';
import { type Account, accountOfCustomer, customerActivated } from './accounts.ts';
import { requireSellable, switchAccessCodes } from './apply-modules.ts';
import { checkedDetails, renameAt } from './details.ts';
import { inviteAdministrator } from './invite.ts';
import { customerAccounts } from './tables.ts';
import { tellSellers } from './tell.ts';
import { planTrialEnd, requireTrialEnd } from './trials.ts';

async function insertAccount(
  context: Context,
  values: Omit<typeof customerAccounts.$inferInsert, 'customerId' | 'createdAt'>,
): Promise<Account> {
  const [row] = await context.db
    .insert(customerAccounts)
    .values({ ...values, customerId: context.customerId, createdAt: context.now })
    .returning();
  const account = found(row);
  const { id, name, billingName, taxId, trialEndsOn } = account;
  await audit(context, {
    action: 'customer-account.opened',
    subjectId: id,
    after: { name, billingName, taxId, trialEndsOn },
  });
  await switchAccessCodes(context, account);
  return account;
}

async function requirePlanOnSale(context: ActorContext, planId: string): Promise<void> {
  const theirs = context.actor.role === 'ADMIN' || (await ownReseller(context))?.planIds.includes(planId);
  const exists = theirs && (await planNames(context, [planId])).length > 0;
  if (!exists || !(await findPlan(context, planId)).offered) throw refuse('PLAN_UNAVAILABLE');
}

/** A new customer on trial, with nobody in it but its invited main administrator. */
export async function openAccount(context: ActorContext, input: NewAccountInput): Promise<Account> {
  const trialStartsOn = dayOf(context.now);
  const {
    moduleIds,
    planId,
    administrator,
    trialEndsOn = addDays(trialStartsOn, trialDays.usual - 1),
    ...typed
  } = input;
  const details = await checkedDetails(context, typed);
  requireTrialEnd(context, trialStartsOn, trialEndsOn);
  await requireSellable(context, [], moduleIds);
  if (planId) await requirePlanOnSale(context, planId);

  const created = await createCustomer(context, context.db, { name: details.name, operator: false });
  await enterCustomer(context.db, context.customerId);
  const account = await insertAccount(context, {
    ...details,
    managedCustomerId: created.customerId,
    moduleIds,
    planId,
    state: 'trial',
    trialStartsOn,
    trialEndsOn,
  });
  await planTrialEnd(context, trialEndsOn);
  await tellSellers(context, account, sellerNotices.opened);
  return inviteAdministrator(context, account, administrator);
}

/** An active account for a customer that already uses the portal. From now on it has only these modules. */
export async function adoptCustomer(context: ActorContext, customerId: string, input: AdoptionInput): Promise<Account> {
  const { db } = context;
  const [customer] = await inDirectory(db, () => db.select().from(customers).where(eq(customers.id, customerId)));
  const { name } = found(customer);
  if (await accountOfCustomer(context, customerId)) throw refuse('ALREADY_MANAGED');
  const { moduleIds, ...typed } = input;
  const details = await checkedDetails(context, typed);
  await requireSellable(context, [], moduleIds);
  await renameAt(context, customerId, name, details.name);
  const account = await insertAccount(context, {
    ...details,
    managedCustomerId: customerId,
    moduleIds,
    state: 'active',
    activatedOn: dayOf(context.now),
  });
  await customerActivated.emit(context, { account, resumed: false });
  return account;
}
