import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Caller, type Context, contextOf, enterCustomer } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type AccessCode, accessCodes } from '../../../platform/shared/permission.ts';
import { fold } from '../../../rules/names.ts';
import { customers } from './tables.ts';

type Row = typeof customers.$inferSelect;
export type Customer = Omit<Row, 'accessCodes'> & { accessCodes: readonly AccessCode[] };

/** For what every customer starts with. Those that already exist get it from a migration. */
export const customerCreated = new DomainEvent<void>();

/** Creates a customer and enters it, so that the rest of the transaction can furnish it. */
export async function createCustomer(
  caller: Caller,
  db: Db,
  customer: { name: string; operator: boolean },
): Promise<Context> {
  const context = contextOf(caller, db, newId());
  const { customerId: id, now } = context;
  await enterCustomer(db, id);
  await db.insert(customers).values({ id, ...customer, foldedName: fold(customer.name), createdAt: now });
  await audit(context, { action: 'customer.created', subjectId: id, after: customer });
  await customerCreated.emit(context);
  return context;
}

export function asCustomer(row: Row): Customer {
  const isOn = (code: AccessCode): boolean =>
    code === 'platform' ? row.operator : (row.accessCodes?.includes(code) ?? true);
  return { ...row, accessCodes: accessCodes.filter(isOn) };
}

export async function currentCustomer({ db, customerId }: Pick<Context, 'db' | 'customerId'>): Promise<Customer> {
  const [row] = await db.select().from(customers).where(eq(customers.id, customerId));
  return asCustomer(found(row));
}

export async function changeSecuritySettings(
  context: Context,
  after: Pick<Customer, 'secondFactor' | 'privacyContact'>,
): Promise<void> {
  const before = await currentCustomer(context);
  await context.db.update(customers).set(after).where(eq(customers.id, before.id));
  await audit(context, { action: 'customer.security-changed', subjectId: before.id, before, after });
}
