import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { type Account, accountOfCustomer } from '../../customer-accounts/server/index.ts';
import { atCustomer, inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { contractInForce } from '../../service-contracts/server/index.ts';

export interface Billing {
  account: Account;
  contract: Awaited<ReturnType<typeof contractInForce>>;
}

/** The account of the customer in hand. Null where nobody bills it. */
export async function ownAccount(context: Context): Promise<Account | null> {
  const { db, customerId } = context;
  const [runner] = await inDirectory(db, () =>
    db.select({ id: customers.id }).from(customers).where(eq(customers.operator, true)),
  );
  return runner ? atCustomer(context, runner.id, (operator) => accountOfCustomer(operator, customerId)) : null;
}

/** With today's contract. */
export async function ownBilling(context: Context): Promise<Billing | null> {
  const account = await ownAccount(context);
  if (!account) return null;
  const contract = await atCustomer(context, account.customerId, (operator) =>
    contractInForce(operator, account.id, dayOf(context.now)),
  );
  return { account, contract };
}
