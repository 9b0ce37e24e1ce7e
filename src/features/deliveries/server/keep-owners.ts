import { eq, ne, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { namesAgree } from '../../../rules/names.ts';
import type { PersonDetails } from '../../identity/server/index.ts';
import { refuse } from '../locales/server.ts';
import { deliveries } from './tables.ts';

/** The worker's name as the document has it. */
export const issuedTo = sql<string>`${deliveries.content}::json -> 'worker' ->> 'name'`;

export async function refuseRemovingContracts(
  context: Context,
  { contractIds }: { contractIds: readonly string[] },
): Promise<void> {
  const [owner] = await context.db
    .select({ name: issuedTo })
    .from(deliveries)
    .where(ofCustomer(context, deliveries, anyOf(deliveries.contractId, contractIds)))
    .limit(1);
  if (owner) throw refuse('CONTRACT_HAS_DOCUMENTS', owner);
}

/** A mistyped CPF can be mended, but a record that has documents cannot be turned into someone else's. */
export async function refuseChangingHands(context: Context, renumbered: readonly PersonDetails[]): Promise<void> {
  for (const person of renumbered) {
    const issued = await context.db
      .selectDistinct({ name: issuedTo })
      .from(deliveries)
      .where(ofCustomer(context, deliveries, eq(deliveries.personId, person.id), ne(deliveries.standing, 'withdrawn')));
    const other = issued.find(({ name }) => !namesAgree(name, person.name));
    if (other) throw refuse('DOCUMENTS_WOULD_CHANGE_HANDS', other);
  }
}
