import { accountOfBalance, outsideAccount, readBalance } from '../src/features/balances/server/index.ts';
import { moving, post } from '../src/features/ledger/server/index.ts';
import { newId } from '../src/platform/server/database/columns.ts';
import { verbatim } from '../src/rules/language.ts';
import { aPayingAccount } from './banking.ts';
import { address } from './cnab.ts';

export const payerAddress = { ...address, district: 'Bela Vista' };

/** Puts money in a balance without a boleto. A company's id is its general balance's. */
export const putInBalance = (portal, customerId, balanceId, amount) =>
  portal.within(customerId, async (context) => {
    const balance = await readBalance(context, balanceId);
    const from = await outsideAccount(context, 'funding', balance.companyId);
    const entries = moving(amount, from.id, (await accountOfBalance(context, balance)).id);
    await post(context, { key: newId(), kind: 'funding', description: verbatim('Teste'), entries });
  });

/** Has the operator collect funding in a new account. */
export async function aCollectingAccount(portal, fields) {
  const { hr, company, admin } = await portal.theOperator();
  const account = await aPayingAccount(hr, company, fields);
  await admin.ok('PUT', '/collection/accounts/funding', { payingAccountId: account.id });
  return account;
}

export const fundingFields = (balance, fields) => ({
  ...{ idempotencyKey: newId(), balanceId: balance.id, method: 'boleto', amount: 10_000, address: payerAddress },
  ...fields,
});

export async function aFunding(finance, balance, fields) {
  return finance.read(`/fundings/${(await finance.ok('POST', '/fundings', fundingFields(balance, fields))).id}`);
}
