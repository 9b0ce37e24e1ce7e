import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Caller, type Context, contextOf, enterCustomer } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type AccessCode, accessCodes } from '../../../platform/shared/permission.ts';
import { customers } from './tables.ts';

export interface Customer {
  id: string;
  name: string;
  accessCodes: readonly AccessCode[];
}

/** Creates a customer and enters it, so that the rest of the transaction can furnish it. */
export async function createCustomer(
  caller: Caller,
  db: Db,
  customer: { name: string; accessCodes?: AccessCode[] },
): Promise<Context> {
  const context = contextOf(caller, db, newId());
  await enterCustomer(db, context.customerId);
  await db.insert(customers).values({ id: context.customerId, ...customer, createdAt: context.now });
  await audit(context, { action: 'customer.created', subjectId: context.customerId, after: customer });
  return context;
}

export async function currentCustomer({ db, customerId }: Pick<Context, 'db' | 'customerId'>): Promise<Customer> {
  const [row] = await db.select().from(customers).where(eq(customers.id, customerId));
  const customer = found(row);
  return { id: customer.id, name: customer.name, accessCodes: customer.accessCodes ?? accessCodes };
}
