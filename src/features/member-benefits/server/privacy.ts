import { notInArray, sql } from 'drizzle-orm';
import type { ConfidentialRows } from '../../../platform/server/confidential-rows.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { totalCap } from '../../../platform/shared/paging.ts';
import { atAssociationOr, ownMemberships } from '../../association/server/index.ts';
import { statementOf } from '../../ledger/server/index.ts';
import { ledgerAccounts, ledgerEntries, ledgerTransactions } from '../../ledger/server/tables.ts';
import { words } from '../locales/server.ts';
import { ownWallet } from './accounts.ts';
import { ownRequests } from './ask.ts';
import { cashbackEarnings } from './tables.ts';
import { sourceKind, walletKind } from './wallet.ts';

const ofCashback = sql`account.kind in (${walletKind}, ${sourceKind})`;

/** The ledger is shared with the operator's own finances, which its export does carry. */
export const cashbackLedger: ConfidentialRows[] = [
  { table: ledgerAccounts, readable: () => notInArray(ledgerAccounts.kind, [walletKind, sourceKind]) },
  {
    table: ledgerEntries,
    readable: () => sql`not exists (select from ${ledgerAccounts} account
      where account.customer_id = ${ledgerEntries.customerId} and account.id = ${ledgerEntries.accountId} and ${ofCashback})`,
  },
  {
    table: ledgerTransactions,
    readable: () => sql`not exists (select from ${ledgerEntries} entry
      join ${ledgerAccounts} account on account.customer_id = entry.customer_id and account.id = entry.account_id
      where entry.customer_id = ${ledgerTransactions.customerId} and entry.transaction_id = ${ledgerTransactions.id} and ${ofCashback})`,
  },
];

export const ownBenefits: PersonalData = {
  name: 'member-benefits',
  about: words.personalData,
  async read(context) {
    const all = { limit: totalCap };
    const wallet = await ownWallet(context);
    const membershipIds = (await ownMemberships(context)).map(({ id }) => id);
    const { membershipId, event, day, receipt, purchaseAmount, amount, reversalReason } = cashbackEarnings;
    const cashback = await atAssociationOr<ActorContext, object>(context, {}, async (association) => ({
      statement: (await statementOf(association, wallet?.id, all)).items,
      earnings: await association.db
        .select({ event, day, receipt, purchaseAmount, amount, reversalReason })
        .from(cashbackEarnings)
        .where(ofCustomer(association, cashbackEarnings, anyOf(membershipId, membershipIds)))
        .orderBy(day),
    }));
    const requests = (await ownRequests(context, all)).items.map(({ can: _can, ...request }) => request);
    return { records: { ...cashback, requests } };
  },
};
