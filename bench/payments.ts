// tsx bench/payments.ts [payments]
import { pathToFileURL } from 'node:url';
import { itauAccountDigit } from '../src/rules/banking/bank-account.ts';
import { enrol, freshCode } from '../test/authenticator.ts';
import { aPayingAccount, applyReturn, remittanceBytes, sendReturn } from '../test/banking.ts';
import { aClient, csv, importFile, publish } from '../test/client.ts';
import { aReturnFor } from '../test/cnab.ts';
import { anEmptyStore } from '../test/database.ts';
import { aCpf } from '../test/numbers.ts';
import { aBankDay, payrollOf } from '../test/payments.ts';
import { aSlip, publishPayroll } from '../test/payroll.ts';
import { startCracha } from '../test/process.ts';
import { setUpStore } from '../test/setup.ts';
import { someone } from '../test/workers.ts';
import { secondsOf } from './measure.ts';

async function aFinancePerson(url, hr) {
  const [login, password] = [aCpf(), 'Test-password-2'];
  const user = await hr.ok('POST', '/users', {
    name: 'Flávia do Financeiro',
    cpf: login,
    grants: [{ role: 'FINANCEIRO' }],
  });
  const temporary = await hr.ok('POST', `/users/${user.id}/temporary-password`);
  const { accessToken } = await aClient(url).ok('POST', '/sessions', { login, password: temporary.password });
  const client = aClient(url, { authorization: `Bearer ${accessToken}`, 'x-profile': 'financeiro' });
  await client.ok('POST', '/me/privacy-acceptance');
  await client.ok('PUT', '/me/password', { currentPassword: temporary.password, newPassword: password });
  return Object.assign(client, await enrol(client));
}

async function publishMonth(hr, company, count) {
  const workers = Array.from({ length: count }, () => someone());
  const rows = workers.map(({ name, cpf, registration }, at) => {
    const [agency, account] = [String(1000 + Math.floor(at / 50_000)), String(10_000 + (at % 50_000))];
    return [company.taxId, name, cpf, registration, '341', agency, `${account}-${itauAccountDigit(agency, account)}`];
  });
  await publish(
    hr,
    await importFile(hr, csv([['CNPJ', 'Nome', 'CPF', 'Matrícula', 'Banco', 'Agência', 'Conta'], ...rows])),
  );
  await publishPayroll(
    hr,
    workers.map((worker) => aSlip(company, worker)),
  );
}

/** One batch of payslips from draft to paid, over HTTP, with one payment in a hundred rejected. */
export async function benchPayments({ payments, postgres }) {
  const store = await anEmptyStore({ postgres });
  const cracha = await startCracha(store.settings);
  try {
    const { hr, company } = await setUpStore(cracha);
    await publishMonth(hr, company, payments);
    const [preparer, approver] = [await aFinancePerson(cracha.url, hr), await aFinancePerson(cracha.url, hr)];
    const sending = { payingAccountId: (await aPayingAccount(preparer, company)).id, paymentDate: aBankDay() };

    console.log(`A batch of ${payments} payments, on ${postgres ? 'PostgreSQL' : 'the embedded database'}`);
    async function timed(step, work) {
      let result;
      const seconds = await secondsOf(async () => {
        result = await work();
      });
      console.log(`  ${step.padEnd(20)}${seconds.toFixed(2)} s`);
      return result;
    }
    const { id } = await timed('create and check', () =>
      preparer.ok('POST', '/payment-batches', { ...payrollOf(company), ...sending }),
    );
    const path = `/payment-batches/${id}`;
    const { digest } = await timed('submit', () => preparer.ok('POST', `${path}/submission`));
    const code = await freshCode(approver.secret);
    await timed('approve', () => approver.ok('POST', `${path}/approval`, { digest, code }));
    const { remittances } = await timed('make the remittance', () => preparer.ok('POST', `${path}/remittances`, {}));
    const answer = aReturnFor(await remittanceBytes(preparer, remittances[0]), (_, at) =>
      at % 100 === 0 ? 'RJAN' : '00',
    );
    const read = await timed('read the return', () => sendReturn(preparer, answer));
    await timed('apply the return', () => applyReturn(preparer, read));

    const paid = (await preparer.read(path)).byState.find(({ state }) => state === 'paid')?.count;
    if (paid !== payments - Math.ceil(payments / 100)) throw new Error(`${paid} payments ended as paid`);
  } finally {
    await cracha.stop();
    await store.remove();
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  await benchPayments({
    payments: Number(process.argv[2] ?? 10_000),
    postgres: Boolean(process.env.TEST_DATABASE_URL),
  });
