import type { BankReturnRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { accountsInScope } from './find-account.ts';
import { remittancesInScope } from './remittances.ts';
import { payingAccounts, remittances } from './tables.ts';

export type KnownAccount = Pick<BankReturnRecord, 'bank' | 'agency' | 'account'> & { id: string };

/** The accounts within reach, under their present numbers and under any that a file of theirs went out with. */
export async function knownAccounts(context: ActorContext): Promise<KnownAccount[]> {
  const numbersIn = ({ bank, agency, account }: typeof payingAccounts | typeof remittances) => ({
    bank,
    agency,
    account,
  });
  const present = await context.db
    .select({ id: payingAccounts.id, ...numbersIn(payingAccounts) })
    .from(payingAccounts)
    .where(accountsInScope(context));
  const earlier = await context.db
    .selectDistinct({ id: remittances.payingAccountId, ...numbersIn(remittances) })
    .from(remittances)
    .where(remittancesInScope(context));
  return [...present, ...earlier];
}
