import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { memberships } from '../../association/server/tables.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { loans } from '../../loans/server/tables.ts';
import { type Notice, notify } from '../../notifications/server/index.ts';
import { sentences } from '../locales/server.ts';

const notice = (name: keyof typeof sentences): Notice => ({
  ...{ type: `loan-account.${name}`, topic: 'requests', confidential: true },
  ...sentences[name],
});

export const servicingNotices = {
  short: notice('short'),
  charged: notice('charged'),
  received: notice('received'),
  surplus: notice('surplus'),
  refunded: notice('refunded'),
  terminated: notice('terminated'),
};

export async function tellBorrowers(association: Context, what: Notice, loanIds: readonly string[]): Promise<void> {
  if (loanIds.length === 0) return;
  const borrowers = await association.db
    .select({ loanId: loans.id, customerId: memberships.memberCustomerId, personId: memberships.personId })
    .from(loans)
    .innerJoin(memberships, ofCustomer(association, memberships, eq(memberships.id, loans.membershipId)))
    .where(ofCustomer(association, loans, anyOf(loans.id, loanIds)));
  for (const group of groupBy(borrowers, ({ customerId }) => customerId)) {
    const told = group.map(({ personId, loanId }) => ({
      personId,
      link: `/trabalhador/assemat/emprestimos/${loanId}`,
    }));
    await atCustomer(association, group[0].customerId, (there) => notify(there, what, told));
  }
}
