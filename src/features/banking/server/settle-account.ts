import { layoutOfBank, usualVersions } from '../../../formats/cnab/orders.ts';
import { accountFaults, type BankAccount, itau, readBankAccount } from '../../../rules/banking/bank-account.ts';
import { parsePixKey } from '../../../rules/banking/pix.ts';
import { refuse } from '../locales/server.ts';
import type { PayingAccountInput } from '../schemas.ts';
import type { payingAccounts } from './tables.ts';

type Own = 'customerId' | 'id' | 'companyId' | 'nextSequence' | 'usedOurNumber' | 'createdAt';
export type AccountSettings = Omit<typeof payingAccounts.$inferSelect, Own>;

function numbersOf(input: PayingAccountInput): BankAccount {
  const read = readBankAccount(input);
  if (!('fault' in read)) return read;
  const values = { fault: accountFaults[read.fault] };
  if (read.fault.endsWith('bank')) throw refuse('PAYING_ACCOUNT_BANK', values);
  throw refuse(read.fault.endsWith('agency') ? 'PAYING_ACCOUNT_AGENCY' : 'PAYING_ACCOUNT_NUMBER', values);
}

function requireCollection({ wallet, firstOurNumber, lastOurNumber }: PayingAccountInput, numbers: BankAccount): void {
  if (!wallet && !firstOurNumber && !lastOurNumber) return;
  if (numbers.bank !== itau || numbers.account.length !== 5) throw refuse('PAYING_ACCOUNT_WALLET');
  if (!wallet || !firstOurNumber || !lastOurNumber || lastOurNumber < firstOurNumber)
    throw refuse('PAYING_ACCOUNT_RANGE');
}

function pixKeyOf({ pixKey, pixKeyType }: PayingAccountInput): Pick<AccountSettings, 'pixKey' | 'pixKeyType'> {
  if (!pixKey) return { pixKey: null, pixKeyType: null };
  const key = pixKeyType && parsePixKey(pixKey, pixKeyType);
  if (!key) throw refuse('PAYING_ACCOUNT_PIX_KEY');
  return { pixKey: key, pixKeyType };
}

/** What was typed, as it is stored. The bank decides the layout. */
export function settingsOf(input: PayingAccountInput): AccountSettings {
  const numbers = numbersOf(input);
  const layout = layoutOfBank(numbers.bank);
  if (layout === 'febraban' && !input.agreement) throw refuse('PAYING_ACCOUNT_AGREEMENT');
  requireCollection(input, numbers);
  const { nextSequence: _, ...typed } = input;
  return {
    ...{ ...typed, ...numbers, ...pixKeyOf(input), layout },
    layoutVersion: input.layoutVersion ?? usualVersions[layout],
    agreement: layout === 'febraban' ? input.agreement : null,
  };
}
