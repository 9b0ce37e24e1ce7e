import type { SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { disclosedTo } from '../../../platform/server/confidential-rows.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { atCustomer, type Customer, currentCustomer } from '../../customers/server/index.ts';
import type { acts } from '../locales/server.ts';

/** One customer's trail, entered. */
export interface Trail {
  context: Context;
  customer: Customer;
  /** The reader, where the trail is their own customer's. Without it, no value and no record's name is shown. */
  insider: ActorContext | null;
  /** Leaves out the entries that a feature keeps from this reader, as the customer's export does. */
  disclosed: SQL | undefined;
}

/** Only an administrator may name a customer other than their own. */
export async function inTrail<Result>(
  context: ActorContext,
  customerId: string | undefined,
  work: (trail: Trail) => Promise<Result>,
): Promise<Result> {
  const own = await currentCustomer(context);
  if (!customerId || customerId.toLowerCase() === own.id)
    return work({ context, customer: own, insider: context, disclosed: disclosedTo(context, auditEntries) });
  if (!own.operator || context.actor.role !== 'ADMIN') throw refuseRequest('NOT_FOUND');
  return atCustomer(context, customerId, async (there) =>
    work({
      context: there,
      customer: await currentCustomer(there),
      insider: null,
      disclosed: disclosedTo({ ...there, actor: context.actor }, auditEntries),
    }),
  );
}

/** A customer's own people read its trail without adding to it. */
export async function recordOutsider({ context, insider }: Trail, action: keyof typeof acts): Promise<void> {
  if (!insider) await audit(context, { action });
}
