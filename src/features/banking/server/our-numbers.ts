import type { Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { refuse } from '../locales/server.ts';
import { lockPayingAccount, type PayingAccount, requireActive } from './find-account.ts';
import { payingAccounts } from './tables.ts';

const nextOurNumber = ({ firstOurNumber, usedOurNumber }: PayingAccount): number =>
  Math.max(firstOurNumber ?? 1, usedOurNumber + 1);

export const ourNumbersLeft = (account: PayingAccount): number =>
  Math.max(0, (account.lastOurNumber ?? 0) - nextOurNumber(account) + 1);

/** Numbers for new boletos (nosso número), never given twice, with the account as it stands under the lock. */
export async function takeOurNumbers(
  context: Context,
  { id }: Pick<PayingAccount, 'id'>,
  count: number,
): Promise<{ account: PayingAccount; wallet: string; numbers: number[] }> {
  const account = await lockPayingAccount(context, id);
  const { name, wallet } = account;
  requireActive(account);
  if (!wallet) throw refuse('PAYING_ACCOUNT_DOES_NOT_COLLECT', { name });
  const left = ourNumbersLeft(account);
  if (left < count) throw refuse('OUR_NUMBERS_SPENT', { name, left });

  const numbers = Array.from({ length: count }, (_, at) => nextOurNumber(account) + at);
  const usedOurNumber = numbers.at(-1) ?? account.usedOurNumber;
  await context.db
    .update(payingAccounts)
    .set({ usedOurNumber })
    .where(byId(context, payingAccounts, id));
  return { account, wallet, numbers };
}
