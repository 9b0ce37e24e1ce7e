import { beforeAll, expect, test } from 'vitest';
import { freshCode } from '../../../../test/authenticator.ts';
import { aCollectingAccount, aFunding, fundingFields, payerAddress, putInBalance } from '../../../../test/balances.ts';
import { accountFields, aPayingAccount, applyReturn, returnLines, sendReturn } from '../../../../test/banking.ts';
import { aReturnFor, linesOf } from '../../../../test/cnab.ts';
import { aPortal } from '../../../../test/portal.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { readBoleto } from '../../../rules/banking/boleto.ts';
import { readPixCode } from '../../../rules/banking/pix.ts';
import { addDays } from '../../../rules/calendar.ts';
import { verbatim } from '../../../rules/language.ts';
import { moving, post } from '../../ledger/server/index.ts';
import { creditFundings } from './credit.ts';
import { chargeFees, readBalance } from './index.ts';

// Boletos are tested here too, through the funding that they carry.

const portal = aPortal({ mail: false });
let operator;
let admin;
let customer;
let finance;
let collecting;

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  customer = await portal.aCustomer();
  finance = await customer.aStaffMember({ role: 'FINANCEIRO' });
});

const within = (work) => portal.within(customer.customerId, work);
const aBalance = (company = customer.company) =>
  finance.ok('POST', '/balances', { companyId: company.id, name: newId() });
const amountIn = async ({ id }) => (await finance.read(`/balances/${id}`)).amount;
const now = ({ id }) => finance.read(`/fundings/${id}`);
const receipt = ({ amount, issuedOn }, fields) => ({
  method: 'pix',
  amount,
  paidOn: issuedOn,
  reason: 'Visto no extrato',
  ...fields,
});
const confirm = (boleto, fields) => admin.post(`/boletos/${boleto.id}/receipts`, receipt(boleto, fields));

async function remit() {
  const { items } = await admin.ok('POST', '/collection/remittances');
  return admin.read(`/collection/remittances/${items.at(-1).id}/file`);
}

async function answer(remittance, outcomes) {
  const review = await sendReturn(operator.hr, aReturnFor(remittance, { '*': null, ...outcomes }));
  if (review.can.apply) await applyReturn(operator.hr, review);
  return review;
}

const instructionFor = (remittance, { reference }) =>
  linesOf(remittance)
    .find((line) => line.includes(reference))
    ?.slice(15, 17);

test('nothing is issued until the administrator names an account of the operator', async () => {
  expect((await finance.read('/funding-options')).methods).toEqual([]);
  expect(await finance.post('/fundings', fundingFields(customer.company))).toMatchProblem(409, 'COLLECTION_NOT_SET_UP');
  const own = await aPayingAccount(customer.hr, customer.company);
  expect(await admin.put('/collection/accounts/funding', { payingAccountId: own.id })).toMatchProblem(404, 'NOT_FOUND');

  collecting = await aCollectingAccount(portal);
  expect((await finance.read('/funding-options')).methods).toEqual(['boleto', 'pix']);
  for (const [fields, code] of [
    [{ address: null }, 'PAYER_ADDRESS_REQUIRED'],
    [{ dueDate: '2020-01-01' }, 'DUE_DATE_OUT_OF_RANGE'],
  ])
    expect(await finance.post('/fundings', fundingFields(customer.company, fields))).toMatchProblem(422, code);
});

test("a boleto is credited once, by the operator's return alone, in any order of files", async () => {
  const balance = await aBalance();
  const fields = fundingFields(balance);
  const asked = await Promise.all([1, 2].map(() => finance.ok('POST', '/fundings', fields)));
  expect(asked[0]).toEqual(asked[1]);
  const boleto = await now(asked[0]);
  expect(boleto.state).toBe('awaiting-sending');
  expect(readBoleto(boleto.typedLine, boleto.issuedOn)).toMatchObject({ amount: 10_000, dueDate: boleto.dueDate });
  expect(readPixCode(boleto.pixCode)).toMatchObject({ amount: 10_000, txid: boleto.reference });
  expect((await finance.read(`/fundings/${boleto.id}/pdf`)).subarray(0, 4).toString()).toBe('%PDF');
  expect((await finance.read('/funding-options')).addresses[customer.company.id]).toMatchObject(payerAddress);
  const remittance = await remit();
  expect(await admin.post('/collection/remittances')).toMatchProblem(409, 'NOTHING_TO_REMIT');

  // Even with an account of the same numbers, the payer's own file reaches nothing.
  await aPayingAccount(customer.hr, customer.company, { account: `${collecting.account}-${collecting.accountDigit}` });
  const ownFile = await sendReturn(customer.hr, aReturnFor(remittance));
  expect(await returnLines(customer.hr, ownFile)).toMatchObject([{ state: 'held' }]);
  expect(await finance.post(`/boletos/${boleto.id}/receipts`, receipt(boleto))).toMatchProblem(403, 'FORBIDDEN');
  expect(await amountIn(balance)).toBe(0);

  const paid = { [boleto.reference]: { codes: '06', paidAmount: 10_250, fee: 200 } };
  await answer(remittance, paid);
  await answer(remittance, { [boleto.reference]: '02' });
  await answer(remittance, paid);
  await answer(remittance, { [boleto.reference]: { ...paid[boleto.reference], day: boleto.dueDate } });
  expect(await now(boleto)).toMatchObject({
    state: 'paid',
    paidAmount: 10_250,
    flag: null,
    typedLine: null,
    receipts: [{ credited: true }],
  });
  expect((await finance.read(`/balances/${balance.id}/statement`)).items).toMatchObject([
    { amount: 10_250, balance: 10_250 },
  ]);
  expect((await finance.read(`/balances/${balance.id}/statement/export?format=csv`)).toString()).toContain(
    boleto.reference,
  );
  expect(await operator.hr.read(`/paying-accounts/${collecting.id}/statement`)).toMatchObject({
    moneyIn: 10_250,
    moneyOut: 200,
  });
});

test('boletos are denied, postponed, written off, paid after cancelling and paid both ways', async () => {
  const balance = await aBalance();
  const all = await Promise.all(Array.from({ length: 5 }, () => aFunding(finance, balance)));
  const [denied, postponed, writtenOff, late, twice] = all;
  expect(new Set(all.map(({ ourNumber }) => ourNumber)).size).toBe(5);
  const first = await remit();
  await answer(first, { '*': '02', [denied.reference]: '0310' });
  expect(await now(denied)).toMatchObject({
    state: 'denied',
    bankReasons: [expect.any(String), expect.stringContaining('endereço')],
  });

  const dueDate = addDays(postponed.dueDate, 10);
  await finance.ok('PUT', `/fundings/${postponed.id}/due-date`, { dueDate });
  expect(await now(postponed)).toMatchObject({
    state: 'registered',
    typedLine: postponed.typedLine,
    nextDueDate: dueDate,
  });
  for (const { id } of [writtenOff, late]) await finance.ok('POST', `/fundings/${id}/cancellation`);
  expect((await confirm(twice)).status).toBe(204);
  const second = await remit();
  expect(all.map((boleto) => instructionFor(second, boleto))).toEqual([undefined, '06', '02', '02', '02']);
  expect(readBoleto((await now(postponed)).typedLine, dueDate).dueDate).toBe(dueDate);

  await answer(second, { [writtenOff.reference]: '09', [late.reference]: '06', [twice.reference]: '06' });
  expect((await now(writtenOff)).state).toBe('written-off');
  expect(await now(late)).toMatchObject({ state: 'paid', flag: 'paid-after-cancellation' });
  expect(await now(twice)).toMatchObject({
    flag: 'paid-twice',
    receipts: [{ credited: true, reason: null }, { credited: false }],
  });
  expect(await amountIn(balance)).toBe(20_000);
  expect(await finance.post(`/fundings/${late.id}/cancellation`)).toMatchProblem(409, 'BOLETO_NOT_OPEN');

  await admin.ok('POST', `/boletos/${twice.id}/review`, { note: 'Devolvido por TED' });
  expect((await admin.read('/boletos?state=flagged')).items).toMatchObject([{ id: late.id }]);
  expect(await admin.read('/collection')).toMatchObject({ flagged: 1, toSend: 0, open: 1 });
});

test('a boleto paid short is credited with what came, and one of another face value is held', async () => {
  const balance = await aBalance();
  const [short, other] = [await aFunding(finance, balance), await aFunding(finance, balance)];
  await answer(await remit(), {
    [short.reference]: { codes: '06', paidAmount: 9000, fee: 200 },
    [other.reference]: { codes: '06', amount: 20_000 },
  });

  expect(await now(short)).toMatchObject({ state: 'paid', paidAmount: 9000, flag: 'paid-short' });
  expect([(await now(other)).state, await amountIn(balance)]).toEqual(['awaiting-confirmation', 9000]);
});

test('fundings credited together do not cross the locks of transfers between their balances', async () => {
  const balances = [await aBalance(), await aBalance(), await aBalance()];
  // Opened last to first, so that the accounts' order is the opposite of the balances'.
  for (const { id } of balances.toReversed()) await putInBalance(portal, customer.customerId, id, 100);
  const settlements = [];
  for (const balance of balances) {
    const { id, reference } = await aFunding(finance, balance, { method: 'pix' });
    const { rows } = await within(({ db }) => db.execute(`select id from fundings where boleto_id = '${id}'`));
    settlements.push({ boletoId: id, subjectId: rows[0].id, reference, method: 'pix', paidAmount: 500 });
  }
  const [first, , last] = await Promise.all(balances.map(({ id }) => within((context) => readBalance(context, id))));
  const entries = moving(1, first.accountId, last.accountId);
  const move = (context) => post(context, { key: newId(), kind: 'test', description: verbatim('Teste'), entries });

  await Promise.all([
    within((context) => creditFundings(context, { kind: 'funding', settlements })),
    (async () => {
      for (let moved = 0; moved < 10; moved++) await within(move);
    })(),
  ]);
  expect(await Promise.all(balances.map(amountIn))).toEqual([590, 600, 610]);
});

test('a Pix is confirmed once, for what came, and never by whoever asked for it', async () => {
  const balance = await aBalance();
  const pix = await aFunding(finance, balance, { method: 'pix', address: null });
  expect(pix).toMatchObject({
    state: 'awaiting-confirmation',
    typedLine: null,
    pixQr: expect.stringContaining('data:'),
  });
  expect(await confirm(pix, { method: 'boleto' })).toMatchProblem(409, 'RECEIPT_NOT_POSSIBLE');
  expect(await confirm(pix, { paidOn: '2020-01-01' })).toMatchProblem(422, 'RECEIPT_DAY_OUT_OF_RANGE');
  const answers = await Promise.all([1, 2].map(() => confirm(pix, { amount: 9000 })));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect([await amountIn(balance), (await now(pix)).flag]).toEqual([9000, 'paid-short']);

  const own = await aFunding(finance, balance, { method: 'pix' });
  const becomes = (cpf) =>
    portal.within(customer.customerId, ({ db }) =>
      db.execute(`update people set cpf = '${cpf}' where id = '${finance.personId}'`),
    );
  await becomes(admin.cpf);
  expect(await confirm(own)).toMatchProblem(403, 'OWN_BOLETO');
  await becomes(finance.cpf);
});

test('a transfer takes a fresh code, moves once for its key, and overdraws nothing', async () => {
  const [from, to] = [await aBalance(), await aBalance()];
  await putInBalance(portal, customer.customerId, from.id, 5000);
  const order = (fields) => ({
    idempotencyKey: newId(),
    from: { kind: 'balance', id: from.id },
    to: { kind: 'balance', id: to.id },
    amount: 3000,
    ...fields,
  });
  portal.advance(2);
  const code = await freshCode(finance.secret, portal.now);

  expect((await finance.post('/transfers', order({ code: 'wrong' }))).body.code).toBe('INVALID_CODE');
  const recovery = order({ code: finance.recoveryCodes[0] });
  expect(await finance.post('/transfers', recovery)).toMatchProblem(422, 'AUTHENTICATOR_CODE_REQUIRED');
  expect(await finance.post('/transfers', order({ code, amount: 5001 }))).toMatchProblem(409, 'INSUFFICIENT_BALANCE');
  expect(await finance.post('/transfers', order({ code, to: order().from }))).toMatchProblem(422, 'SAME_TRANSFER_END');
  const foreign = { kind: 'balance', id: operator.company.id };
  expect(await finance.post('/transfers', order({ code, to: foreign }))).toMatchProblem(404, 'NOT_FOUND');
  const once = order({ code });
  const made = await Promise.all([1, 2, 3].map(() => finance.ok('POST', '/transfers', once)));
  expect(new Set(made.map(({ id }) => id)).size).toBe(1);
  expect(await finance.post('/transfers', { ...once, amount: 1 })).toMatchProblem(409, 'KEY_REUSED');
  expect((await finance.post('/transfers', order({ code, amount: 1 }))).body.code).toBe('INVALID_CODE');

  expect([await amountIn(from), await amountIn(to)]).toEqual([2000, 3000]);
  expect((await finance.read('/transfers')).items).toMatchObject([{ amount: 3000 }]);
  expect((await finance.read(`/transfer-ends?search=${to.name}`)).items).toMatchObject([{ id: to.id, amount: 3000 }]);
  expect(await finance.post('/balances', { companyId: to.companyId, name: to.name })).toMatchProblem(
    409,
    'BALANCE_EXISTS',
  );
});

test('a fee is charged once and paid once, from a balance or by a Pix', async () => {
  const { company, customerId } = customer;
  const fees = [300, 700].map((amount) => ({
    key: `fee:${amount}`,
    companyId: company.id,
    description: verbatim('Tarifa'),
    amount,
  }));
  for (const added of [2, 0])
    expect(await portal.within(customerId, (context) => chargeFees(context, fees))).toBe(added);
  const debtIds = (await finance.read('/debts')).items
    .sort((one, other) => one.amount - other.amount)
    .map(({ id }) => id);
  const pix = await aFunding(finance, company, { method: 'pix', amount: 1000, debtIds });

  const payment = { balanceId: company.id, debtIds: [debtIds[0]] };
  expect(await finance.post('/debt-payments', payment)).toMatchProblem(409, 'INSUFFICIENT_BALANCE');
  await putInBalance(portal, customerId, company.id, 600);
  const answers = await Promise.all([1, 2].map(() => finance.post('/debt-payments', payment)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);

  await confirm(pix);
  expect([(await finance.read('/debts')).items, await amountIn(company)]).toEqual([[], 600]);
});

test('another company or customer sees none of it', async () => {
  const other = await customer.aCompany('Outra');
  const [funding] = (await finance.read('/fundings')).items;
  for (const [stranger, own] of [
    [await customer.aStaffMember({ role: 'FINANCEIRO', companyIds: [other.id] }), other],
    [await operator.aStaffMember({ role: 'FINANCEIRO' }), operator.company],
  ]) {
    expect((await stranger.read('/balances')).items).toMatchObject([{ id: own.id, amount: 0, general: true }]);
    for (const path of ['/fundings', '/transfers', `/balances/${own.id}/statement`])
      expect((await stranger.read(path)).items).toEqual([]);
    expect((await stranger.read('/funding-options')).addresses).toEqual({});
    for (const path of [`/fundings/${funding.id}`, `/balances/${customer.company.id}/statement/export`])
      expect(await stranger.get(path)).toMatchProblem(404, 'NOT_FOUND');
    expect(await stranger.post('/fundings', fundingFields(customer.company))).toMatchProblem(404, 'NOT_FOUND');
  }
});

test('past the end of the range, a boleto waits for its number', async () => {
  const range = { firstOurNumber: 7, lastOurNumber: 7 };
  const fields = accountFields(range);
  const account = await aCollectingAccount(portal, fields);
  const [last, waiting] = [await aFunding(finance, customer.company), await aFunding(finance, customer.company)];
  expect([last.ourNumber, waiting.state]).toEqual([expect.stringContaining('00000007'), 'awaiting-generation']);

  await operator.hr.ok('PUT', `/paying-accounts/${account.id}`, { ...fields, lastOurNumber: 20 });
  await remit();
  expect(await now(waiting)).toMatchObject({
    state: 'awaiting-confirmation',
    ourNumber: expect.stringContaining('00000008'),
  });
});
