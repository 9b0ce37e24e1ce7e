import { beforeAll, expect, test } from 'vitest';
import {
  accountFields,
  answerRemittance,
  aPayingAccount,
  applyReturn,
  atFebraban,
  remittanceBytes,
  returnLines,
  sendReturn,
} from '../../../../test/banking.ts';
import { eventually } from '../../../../test/client.ts';
import { anOrder, aReturnFor, febrabanPayer, itauPayer, linesOf } from '../../../../test/cnab.ts';
import { aPortal } from '../../../../test/portal.ts';
import { outweighs } from '../../../formats/cnab/states.ts';
import { writePaymentRemittance } from '../../../formats/cnab/write-payments.ts';
import { verbatim } from '../../../rules/language.ts';
import { bankingFeature } from './feature.ts';
import { issueRemittance, returnHandlers, statementSources, takeOurNumbers } from './index.ts';

/** Stands in for the features that send payments. */
const sent = new Map();
bankingFeature.offers.push(
  returnHandlers.offer({
    service: 'payment',
    find: async (_context, references) => references.flatMap((reference) => sent.get(reference) ?? []),
    judge: (item, line) => ({
      effect: outweighs(line.state, item.state) ? 'change' : 'none',
      message: verbatim(line.state),
    }),
    async apply(_context, answered) {
      for (const { item, line } of answered) Object.assign(item, { state: line.state, moves: item.moves + 1 });
    },
  }),
  statementSources.offer(async (_context, _account, { from, to }) => [
    { id: 'out', day: from, description: verbatim('Folha'), amount: -700 },
    { id: 'in', day: to, description: verbatim('Boleto'), amount: 200 },
  ]),
);

const portal = aPortal({ mail: false });
let customer;
let finance;
let outsider;

beforeAll(async () => {
  customer = await portal.aCustomer();
  finance = await customer.aStaffMember({ role: 'FINANCEIRO', companyIds: [customer.company.id] });
  outsider = await customer.aStaffMember({ role: 'FINANCEIRO', companyIds: [(await customer.aCompany('Outra')).id] });
});

const within = (work) => portal.within(customer.customerId, work);
const anAccount = (fields) => aPayingAccount(finance, customer.company, fields);
const statesOf = (...references) => references.map((reference) => sent.get(reference).state);
const verdictsOf = async (client, answer) =>
  (await returnLines(client, answer)).map(({ state, reason }) => `${state} ${reason.code}`);
const trailOf = async ({ id }) =>
  (
    await within(({ db }) =>
      db.execute(`select action, before, after from audit_entries where subject_id = '${id}' order by id`),
    )
  ).rows;

function pay(account, ...references) {
  const orders = references.map((reference) =>
    anOrder(reference, { method: account.bank === '341' ? 'account' : 'ted' }),
  );
  for (const { reference, amount } of orders)
    sent.set(reference, { reference, amount, payingAccountId: account.id, state: null, moves: 0 });
  return within((context) => issueRemittance(context, account, { service: 'payment', orders }));
}

test('an account is checked field by field, and belongs to its company', async () => {
  const fields = accountFields();
  const account = await anAccount(fields);
  const add = (changes) =>
    finance.post('/paying-accounts', { ...accountFields(changes), companyId: customer.company.id });

  expect(account).toMatchObject({
    layout: 'itau-sispag',
    layoutVersion: '080',
    nextSequence: 1,
    ourNumbersLeft: 99_999,
  });
  expect(await add(fields)).toMatchProblem(409, 'PAYING_ACCOUNT_EXISTS');
  expect(await add({ account: '12345-6' })).toMatchProblem(422, 'PAYING_ACCOUNT_NUMBER');
  expect(await add({ agency: '00571' })).toMatchProblem(422, 'PAYING_ACCOUNT_AGENCY');
  expect(await add({ ...atFebraban, agreement: null })).toMatchProblem(422, 'PAYING_ACCOUNT_AGREEMENT');
  expect(await add({ bank: '237', agreement: '1' })).toMatchProblem(422, 'PAYING_ACCOUNT_WALLET');
  expect(await add({ firstOurNumber: 9, lastOurNumber: 8 })).toMatchProblem(422, 'PAYING_ACCOUNT_RANGE');
  expect(await add({ pixKeyType: 'cpf' })).toMatchProblem(422, 'PAYING_ACCOUNT_PIX_KEY');
  expect(await outsider.get(`/paying-accounts/${account.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await outsider.put(`/paying-accounts/${account.id}`, fields)).toMatchProblem(404, 'NOT_FOUND');
  expect(
    await outsider.post('/paying-accounts', { ...accountFields(), companyId: customer.company.id }),
  ).toMatchProblem(404, 'NOT_FOUND');
  expect((await outsider.read('/paying-accounts')).items).toEqual([]);
});

test('files made at once take different numbers, and a number is never used again', async () => {
  const fields = accountFields({ ...atFebraban, nextSequence: 41 });
  const account = await anAccount(fields);
  const made = await Promise.all([pay(account, 'N1'), pay(account, 'N2'), pay(account, 'N3')]);

  expect(made.map(({ sequence }) => sequence).sort()).toEqual([41, 42, 43]);
  expect(linesOf(await remittanceBytes(finance, made[0]))[0].slice(157, 166)).toBe(`0000${made[0].sequence}091`);
  expect(await finance.put(`/paying-accounts/${account.id}`, { ...fields, nextSequence: 43 })).toMatchProblem(
    409,
    'FILE_SEQUENCE_USED',
  );
  await finance.ok('PUT', `/paying-accounts/${account.id}`, { ...fields, nextSequence: undefined, active: false });
  await expect(pay(account, 'N4')).rejects.toMatchObject({ code: 'PAYING_ACCOUNT_INACTIVE' });
});

test('boleto numbers are given once, even when the range is typed again', async () => {
  const fields = accountFields({ firstOurNumber: 10, lastOurNumber: 13 });
  const account = await anAccount(fields);
  const take = async (count) => (await within((context) => takeOurNumbers(context, account, count))).numbers;

  expect((await Promise.all([take(2), take(1)])).flat().sort()).toEqual([10, 11, 12]);
  await finance.ok('PUT', `/paying-accounts/${account.id}`, { ...fields, firstOurNumber: 1 });
  await expect(take(2)).rejects.toMatchObject({ code: 'OUR_NUMBERS_SPENT' });
  expect(await take(1)).toEqual([13]);
});

test("new numbers are audited, and alter neither an earlier file nor the reading of that file's return", async () => {
  const account = await anAccount();
  const remittance = await pay(account, 'C1');
  const bytes = await remittanceBytes(finance, remittance);
  const changed = accountFields();
  await finance.ok('PUT', `/paying-accounts/${account.id}`, changed);

  expect(await remittanceBytes(finance, remittance)).toEqual(bytes);
  expect((await trailOf(account)).at(-1)).toEqual({
    action: 'paying-account.edited',
    before: { account: `${account.account}-${account.accountDigit}` },
    after: { account: changed.account },
  });
  expect((await trailOf(remittance)).map(({ action }) => action)).toEqual([
    'remittance.issued',
    'remittance.downloaded',
    'remittance.downloaded',
  ]);
  await expect(within(({ db }) => db.execute(`update remittances set content = ''`))).rejects.toThrow();
  expect(await outsider.get(`/remittances/${remittance.id}/file`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await outsider.read('/remittances')).items).toEqual([]);
  await answerRemittance(finance, remittance);
  expect(statesOf('C1')).toEqual(['paid']);
});

test('returns change nothing until applied, and apply in any order and any number of times', async () => {
  const bytes = await remittanceBytes(finance, await pay(await anAccount(), 'A1', 'A2'));
  const [scheduled, final] = [aReturnFor(bytes, { '*': 'BD' }), aReturnFor(bytes, { A2: 'RJAN' })];
  const reviews = [
    await sendReturn(finance, final),
    await sendReturn(finance, final),
    await sendReturn(finance, scheduled),
  ];

  expect(statesOf('A1', 'A2')).toEqual([null, null]);
  expect((await returnLines(finance, reviews[0]))[1].codes[1].explanation).toMatch(
    /Conta do favorecido inválida.+reprocesse/,
  );
  const counts = [];
  for (const review of reviews) counts.push((await applyReturn(finance, review)).counts);
  expect(counts).toMatchObject([{ published: 2 }, { published: 0, unchanged: 2 }, { published: 0, unchanged: 2 }]);
  expect([sent.get('A1'), sent.get('A2')]).toMatchObject([
    { state: 'paid', moves: 1 },
    { state: 'denied', moves: 1 },
  ]);
  expect(await outsider.get(`/bank-returns/${reviews[0].id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await finance.get('/imports')).toMatchProblem(403, 'FORBIDDEN');
});

test('a reference that one file names twice moves once', async () => {
  const answer = aReturnFor(await remittanceBytes(finance, await pay(await anAccount(), 'T1')));

  await applyReturn(finance, await sendReturn(finance, Buffer.concat([answer, answer])));
  expect(sent.get('T1')).toMatchObject({ state: 'paid', moves: 1 });
});

test('an unknown bank, account, reference or code, or another amount, changes nothing and says so', async () => {
  const account = await anAccount();
  const bytes = await remittanceBytes(finance, await pay(account, 'U1', 'U2', 'U3', 'U4', 'U5'));
  sent.delete('U4');
  sent.get('U5').payingAccountId = (await anAccount()).id;
  const elsewhere = (payer, layout, method) =>
    aReturnFor(writePaymentRemittance(payer, layout, 1, new Date(), [anOrder('U1', { method })]));
  const file = Buffer.concat([
    aReturnFor(bytes, { U1: 'Q9', U2: { codes: '00', amount: 1 }, U3: { codes: '00', paidAmount: 2 } }),
    elsewhere(itauPayer, 'itau-sispag', 'account'),
    elsewhere({ ...febrabanPayer, bank: '748' }, 'febraban', 'ted'),
  ]);
  const answer = await applyReturn(finance, await sendReturn(finance, file));
  const reasons = [
    'UNDECIDED',
    'DIFFERENT_AMOUNT',
    'DIFFERENT_AMOUNT',
    'UNKNOWN_REFERENCE',
    'UNKNOWN_REFERENCE',
    'UNKNOWN_ACCOUNT',
    'UNKNOWN_BANK',
  ];

  expect(await verdictsOf(finance, answer)).toEqual(reasons.map((code) => `held ${code}`));
  expect(await verdictsOf(outsider, await sendReturn(outsider, aReturnFor(bytes)))).toEqual(
    Array(5).fill('held UNKNOWN_BANK'),
  );
  expect(statesOf('U1', 'U2', 'U3', 'U5')).toEqual([null, null, null, null]);

  sent.get('U5').payingAccountId = account.id;
  await finance.ok('POST', `/bank-returns/${answer.id}/recheck`);
  await eventually(async () => (await finance.read(`/bank-returns/${answer.id}`)).can.apply);
  await finance.ok('POST', `/bank-returns/${answer.id}/dismissal`);
  expect(await finance.read(`/bank-returns/${answer.id}`)).toMatchObject({
    state: 'finished',
    counts: { dismissed: 7 },
  });
});

test("whoever may only see returns sees a colleague's, and cannot apply it", async () => {
  const { id } = await sendReturn(
    finance,
    aReturnFor(await remittanceBytes(finance, await pay(await anAccount(), 'V1'))),
  );
  const reader = await customer.aStaffMember({ permissions: ['bank-returns.view', 'imports.view', 'imports.publish'] });

  expect((await reader.read('/bank-returns')).items[0]).toMatchObject({ id, can: { apply: false } });
  expect((await reader.read(`/bank-returns/${id}/lines`)).items).toHaveLength(1);
  expect((await reader.post(`/bank-returns/${id}/application`)).status).toBe(403);
  expect(await reader.post(`/imports/${id}/publish`)).toMatchProblem(404, 'NOT_FOUND');
});

test('a remittance or a spreadsheet sent as a return is refused by name', async () => {
  const bytes = await remittanceBytes(finance, await pay(await anAccount(), 'R1'));

  expect(await sendReturn(finance, bytes)).toMatchObject({
    state: 'error',
    problems: [{ code: 'REMITTANCE_FILE', line: 1 }],
  });
  expect(await sendReturn(finance, 'Nome;CPF\nAna;52998224725')).toMatchObject({
    state: 'error',
    problems: [{ code: 'NOT_A_BANK_FILE' }],
  });
});

test('a statement joins what the features report of one month, newest first', async () => {
  expect(await finance.read(`/paying-accounts/${(await anAccount()).id}/statement?period=2024-02`)).toMatchObject({
    moneyIn: 200,
    moneyOut: 700,
    items: [
      { day: '2024-02-29', description: 'Boleto' },
      { day: '2024-02-01', amount: -700 },
    ],
  });
});
