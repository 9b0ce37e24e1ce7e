import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { makePixCode } from '../../../rules/banking/pix.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { lockPayingAccount, ourNumbersLeft, type PayingAccount, takeOurNumbers } from '../../banking/server/index.ts';
import { type Boleto, selectBoletos } from './boleto.ts';
import { collectingAccountId, methodsOf } from './collecting-accounts.ts';
import { boletos } from './tables.ts';

function beneficiaryOf(account: PayingAccount): Boleto['beneficiary'] {
  const { bank, agency, agencyDigit, accountDigit, holderName, holderTaxId } = account;
  const { street, streetNumber, complement, district, city, state, zip } = account;
  return {
    ...{ bank, agency, agencyDigit, account: account.account, accountDigit, holderName, holderTaxId },
    ...{ street, streetNumber, complement, district, city, state, zip },
  };
}

/** Gives a number and a Pix code to those of a kind that wait for one, as far as its account allows. */
export async function generateWaiting(operator: Context, kind: string): Promise<void> {
  const accountId = await collectingAccountId(operator, kind);
  if (!accountId) return;
  const account = await lockPayingAccount(operator, accountId);
  const where = and(eq(boletos.kind, kind), eq(boletos.state, 'awaiting-generation'));
  const waiting = await selectBoletos(operator, where, { lock: true });
  const possible = waiting.filter(({ method }) => methodsOf(account).includes(method));
  const slips = possible.filter(({ method }) => method === 'boleto').slice(0, ourNumbersLeft(account));
  const numbers = slips.length > 0 ? (await takeOurNumbers(operator, account, slips.length)).numbers : [];

  const { pixKey: key, holderName: name, city, wallet } = account;
  const today = dayOf(operator.now);
  const common = ({ id, amount, reference, dueDate }: Boleto) => ({
    ...{ id, payingAccountId: accountId, beneficiary: beneficiaryOf(account) },
    dueDate: dueDate < today ? today : dueDate,
    pixCode: key && makePixCode({ key, name, city, amount, txid: reference }),
  });
  const toRegister = { state: 'awaiting-sending', instruction: 'register', wallet } as const;
  await updateMany(
    operator,
    boletos,
    slips.map((boleto, at) => ({ ...common(boleto), ...toRegister, ourNumber: numbers[at] })),
  );
  await updateMany(
    operator,
    boletos,
    possible
      .filter(({ method }) => method === 'pix')
      .map((boleto) => ({ ...common(boleto), state: 'awaiting-confirmation' as const })),
  );
}
