import { eq } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';
import { fold } from '../../../rules/names.ts';
import { customers } from './tables.ts';

// What the operator decides about the customer that the context has entered. The caller audits it.

async function change({ db, customerId }: Context, values: Partial<typeof customers.$inferInsert>): Promise<void> {
  await db.update(customers).set(values).where(eq(customers.id, customerId));
}

export const renameCustomer = (context: Context, name: string): Promise<void> =>
  change(context, { name, foldedName: fold(name) });

export const setAccessCodes = (context: Context, accessCodes: AccessCode[]): Promise<void> =>
  change(context, { accessCodes });

export const setSuspended = (context: Context, suspended: boolean): Promise<void> => change(context, { suspended });

/** False for a customer that no longer exists, so that its jobs come to an end. */
export function isSuspended(services: Services, customerId: string): Promise<boolean> {
  return inCustomer(inBackground(services), customerId, async ({ db }) => {
    const [customer] = await db
      .select({ suspended: customers.suspended })
      .from(customers)
      .where(eq(customers.id, customerId));
    return customer?.suspended ?? false;
  });
}
