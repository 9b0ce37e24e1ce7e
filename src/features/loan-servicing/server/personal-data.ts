import { and, eq } from 'drizzle-orm';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { atAssociationOr } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { loans } from '../../loans/server/tables.ts';
import { words } from '../locales/server.ts';
import { accountDetailShape, paidOutStages } from '../schemas.ts';
import { selectAccounts } from './find-account.ts';
import { detailOfAccount } from './show-account.ts';

const held = accountDetailShape.pick({
  code: true,
  contractEndedOn: true,
  receipts: true,
  refunds: true,
  charges: true,
});

export const ownAccounts: PersonalData = {
  name: 'loan-payments',
  about: words.personalData,
  read: async (context) => ({
    records: await atAssociationOr(context, [], async (association) => {
      const { customerId, personId } = context.actor;
      const own = and(eq(memberships.memberCustomerId, customerId), eq(memberships.personId, personId));
      const records: unknown[] = [];
      for (const account of await selectAccounts(association, and(own, anyOf(loans.stage, paidOutStages))))
        records.push(held.parse(await detailOfAccount(association, account)));
      return records;
    }),
  }),
};
