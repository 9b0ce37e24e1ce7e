import { itauAccountDigit } from '../src/rules/banking/bank-account.ts';
import { aForm, eventually } from './client.ts';
import { address, aReturnFor } from './cnab.ts';

let accounts = 20_000;

/** A valid number at Itaú's agency 0057, different each time. */
export function anItauAccount() {
  const number = String(++accounts);
  return `${number}-${itauAccountDigit('0057', number)}`;
}

/** At Itaú, and able to issue boletos. */
export const accountFields = (fields = {}) => ({
  ...{ name: 'Conta de teste', bank: '341', agency: '0057', account: anItauAccount(), ...address },
  ...{ wallet: '109', firstOurNumber: 1, lastOurNumber: 99_999, pixKeyType: 'email', pixKey: 'caixa@example.com' },
  ...fields,
});

/** For `aPayingAccount`: a bank with the plain layout. */
export const atFebraban = { bank: '237', agreement: '445566', wallet: null, firstOurNumber: null, lastOurNumber: null };

export const aPayingAccount = (client, company, fields) =>
  client.ok('POST', '/paying-accounts', { ...accountFields(fields), companyId: company.id });

export const remittanceBytes = (client, { id }) => client.read(`/remittances/${id}/file`);

const untilRead = (client, id) =>
  eventually(async () => {
    const found = await client.read(`/bank-returns/${id}`);
    return !['waiting', 'processing'].includes(found.state) && found;
  });

/** Sends a return in, and waits for its review. */
export async function sendReturn(client, bytes) {
  return untilRead(client, (await client.ok('POST', '/bank-returns', aForm(bytes, 'retorno.ret'))).id);
}

export async function applyReturn(client, { id }) {
  await client.ok('POST', `/bank-returns/${id}/application`);
  return untilRead(client, id);
}

export const returnLines = async (client, { id }) => (await client.read(`/bank-returns/${id}/lines?limit=200`)).items;

/** The whole way back: downloads a remittance, answers it as `aReturnFor` does, and applies the answer. */
export async function answerRemittance(client, remittance, outcomes) {
  return applyReturn(client, await sendReturn(client, aReturnFor(await remittanceBytes(client, remittance), outcomes)));
}
