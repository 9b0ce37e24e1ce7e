import { bankName, itau } from '../../rules/banking/bank-account.ts';
import { dayOf, formatInstant } from '../../rules/calendar.ts';
import type { Values } from './codec.ts';
import type { AccountHolder } from './orders.ts';

export const taxIdKind = (taxId: string): number => (taxId.length === 11 ? 1 : 2);

/** What every header says of the account and of the moment, on the clock of Brasília. */
export function headingOf(holder: AccountHolder, at: Date): Values {
  const { bank, agency, agencyDigit, account, accountDigit, holderName, holderTaxId } = holder;
  return {
    ...{ bank, agency, agencyDigit, account, accountDigit, holderName, holderTaxId },
    holderKind: taxIdKind(holderTaxId),
    bankName: bank === itau ? 'BANCO ITAU SA' : bankName(bank),
    madeOn: dayOf(at),
    madeAt: formatInstant(at).slice(-8).replaceAll(':', ''),
  };
}

export const trailerBatch = 9999;
