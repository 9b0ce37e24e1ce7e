import { beforeAll, expect, test } from 'vitest';
import { freshCode } from '../../../../test/authenticator.ts';
import { putInBalance } from '../../../../test/balances.ts';
import { aRange, cardsInStock, linkOf, loadFields, orderFields } from '../../../../test/cards.ts';
import { aForm, csv, eventually } from '../../../../test/client.ts';
import { aPortal } from '../../../../test/portal.ts';
import { reason, recover, remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { settleTransfer, transfer } from '../../balances/server/index.ts';
import { loadCards } from './load.ts';
import { ownCardData } from './own-cards.ts';

// The card programme is tested here too, through the cards that it ships. The tests follow one story, in order.

const portal = aPortal({ mail: false });
const terms = { issueFee: 500, replacementFee: 700, loadFee: 10, loadLimit: 50_000 };
const cardNumber = '4111 1111 1111 1111';
let operator;
let admin;
let customer;
let company;
let finance;
let stock;

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  customer = await portal.aCustomer();
  company = customer.company;
  finance = await customer.aStaffMember({ role: 'FINANCEIRO' });
});

const today = () => dayOf(new Date(portal.now()));
const owed = async () => (await finance.read('/debts')).items.map(({ amount }) => amount);
const balanceOf = async ({ id }) => (await finance.read(`/cards/${id}`)).balance;
const decide = ({ id }, step, body = {}) => admin.post(`/card-programme/orders/${id}/${step}`, body);
const query = async (statement, { customerId } = customer) =>
  (await portal.within(customerId, ({ db }) => db.execute(statement))).rows;

/** Past the authenticator, whose codes come two a minute. */
const acting = (work, personId = finance.personId) =>
  portal.within(customer.customerId, async (context) => work(await onBehalfOf(context, personId, 'FINANCEIRO')));
const linesOf = (...pairs) => pairs.map(([card, amount]) => ({ cardId: card.id, amount }));
const load = (lines, fields, personId) =>
  acting(
    (context) =>
      loadCards(context, { idempotencyKey: newId(), balanceId: company.id, description: 'Auxílio', lines, ...fields }),
    personId,
  );
const move = (from, to, amount) =>
  acting((context) => transfer(context, { idempotencyKey: newId(), from, to, amount, note: null }));
const end = ({ id }) => ({ kind: id === company.id ? 'balance' : 'card', id });

const instructions = async (state) => (await admin.read(`/card-programme/instructions?state=${state}&limit=200`)).items;
const makeFile = () => admin.post('/card-programme/files');
const takeFile = async ({ id }) => String(await admin.ok('POST', `/card-programme/files/${id}/downloads`));
const confirm = ({ id }, recovered, client = admin) =>
  client.post(`/card-programme/instructions/${id}/confirmation`, { recovered, reason: 'Relatório 7' });
const transferOf = async (id) => (await finance.read('/transfers')).items.find((one) => one.id === id);
const general = async () => (await finance.read(`/balances/${company.id}`)).amount;
const heldIn = async (kind) =>
  (await query(`select coalesce(sum(balance), 0)::int as total from ledger_accounts where kind = '${kind}'`))[0].total;

async function lastWithdrawal() {
  await makeFile();
  return (await instructions('unconfirmed')).at(-1);
}

async function aCard() {
  const [card, worker] = [stock.shift(), await aWorker(customer.hr, company)];
  await finance.ok('POST', '/card-links', { links: [linkOf(card, worker)] });
  return { ...card, worker };
}

test('cards stay out of sight until the first range, and ranges never overlap', async () => {
  expect((await finance.read('/me')).dormant).toEqual(['cards']);
  expect(await finance.post('/card-orders', orderFields(company, 1))).toMatchProblem(409, 'NO_CARD_PROGRAMME');

  const add = (firstSerial, lastSerial) =>
    admin.post('/card-programme/ranges', { name: 'Lote', firstSerial, lastSerial });
  expect((await Promise.all([add(1, 5), add(1, 5)])).map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await add(5, 9)).toMatchProblem(409, 'RANGE_OVERLAPS');
  expect((await add(6, 4_111_111_111_111_111)).body.errors).toMatchObject([{ code: 'card-number' }]);
  await add(6, 8);
  await admin.ok('DELETE', `/card-programme/ranges/${(await aRange(admin)).id}`);
  await expect(query('update card_ranges set last_serial = 6 where first_serial = 1', operator)).rejects.toMatchObject({
    cause: { code: '23P01' },
  });
  expect((await finance.read('/me')).dormant).toEqual([]);
});

test('an order keeps its price, takes each serial once, and is charged once on shipping', async () => {
  const setTerms = (fields) => admin.post('/card-programme/terms', { ...terms, validFrom: today(), ...fields });
  expect(await setTerms({ validFrom: addDays(today(), -1) })).toMatchProblem(422, 'TERMS_IN_THE_PAST');
  await setTerms({ issueFee: 100 });
  await setTerms({ validFrom: addDays(today(), 5), issueFee: 9999 });
  const fields = orderFields(company, 6);
  const [first, again] = await Promise.all([1, 2].map(() => finance.ok('POST', '/card-orders', fields)));
  expect(again).toEqual(first);
  const second = await finance.ok('POST', '/card-orders', orderFields(company, 6));
  await setTerms({});
  expect((await admin.read('/card-programme/terms')).items.map(({ standing }) => standing)).toEqual([
    'future',
    'current',
    'past',
  ]);

  const answers = await Promise.all([first, second].map((order) => decide(order, 'acceptance')));
  const [accepted, left] = answers[0].status === 204 ? [first, second] : [second, first];
  expect(answers.map(({ body }) => body?.code)).toContain('NOT_ENOUGH_CARDS');
  expect((await admin.read(`/card-programme/orders/${accepted.id}`)).serials).toEqual([
    { firstSerial: 1, lastSerial: 5 },
    { firstSerial: 6, lastSerial: 6 },
  ]);
  expect(await finance.post(`/card-orders/${accepted.id}/cancellation`)).toMatchProblem(409, 'ORDER_MOVED_ON');
  expect(await decide(left, 'shipment')).toMatchProblem(409, 'ORDER_MOVED_ON');
  await decide(left, 'refusal', { reason: 'Sem estoque' });

  const shipments = await Promise.all([1, 2].map(() => decide(accepted, 'shipment')));
  expect(shipments.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect(await owed()).toEqual([600]);
  expect((await finance.read('/card-orders?state=refused')).items).toMatchObject([{ reason: 'Sem estoque' }]);
  expect(await admin.read('/card-programme')).toMatchObject({ inStock: 2, unlinked: 6, ordersToDecide: 0 });
  const [range] = (await admin.read('/card-programme/ranges')).items;
  expect((await admin.read(`/card-programme/ranges/${range.id}/allotments`)).items).toMatchObject([
    { customerName: 'Cliente de Teste', lastSerial: 5 },
  ]);
  expect(await admin.send('DELETE', `/card-programme/ranges/${range.id}`)).toMatchProblem(409, 'RANGE_IN_USE');
  stock = (await cardsInStock(portal, finance, company, 21)).cards;
});

test('cards are linked all or none, by hand or from a spreadsheet, and never by their number', async () => {
  const [one, other] = stock.splice(0, 2);
  const [ana, rui] = [await aWorker(customer.hr, company), await aWorker(customer.hr, company)];
  const link = (...links) => finance.post('/card-links', { links });
  expect((await finance.read(`/card-candidates?companyId=${company.id}&search=${ana.registration}`)).items).toEqual([
    { id: ana.contractId, name: ana.name, registration: ana.registration, companyName: company.name },
  ]);
  expect((await finance.read(`/card-candidates?companyId=${company.id}&search=${ana.cpf}`)).items).toEqual([]);
  expect((await link(linkOf(one, ana, cardNumber))).body.errors).toMatchObject([{ code: 'card-number' }]);
  expect(await link(linkOf(one, ana), linkOf(other, ana))).toMatchProblem(409, 'LINKS_REFUSED');

  const read = (...rows) =>
    finance.post(
      '/card-link-readings',
      aForm(`${csv([['Série', 'Final', 'Matrícula'], ...rows])}\r\n`, 'a.csv', { companyId: company.id }),
    );
  expect((await read([one.serial, '0417', '999999'])).body.detail).toContain('linha 2');
  const { links } = (await read([one.serial, '0417', ana.registration], [other.serial, '4821', rui.registration])).body;
  expect((await link(...links)).status).toBe(204);
  expect(await link(linkOf(one, rui))).toMatchProblem(409, 'LINKS_REFUSED');

  await finance.ok('DELETE', `/cards/${one.id}/link`);
  expect(await finance.read(`/cards/${one.id}`)).toMatchObject({ state: 'stock', lastFour: null, holderName: null });
});

test('a load takes a fresh code, happens once, and gives the same file every time', async () => {
  const [one, other] = [await aCard(), await aCard()];
  const fields = await loadFields(portal, finance, company, linesOf([one, 30_000], [other, 5000]));
  expect(await finance.post('/card-loads', fields)).toMatchProblem(409, 'INSUFFICIENT_BALANCE');
  await putInBalance(portal, customer.customerId, company.id, 1_000_000);
  expect((await finance.post('/card-loads', { ...fields, code: 'wrong' })).body.code).toBe('INVALID_CODE');

  const [made, again] = await Promise.all([1, 2].map(() => finance.ok('POST', '/card-loads', fields)));
  expect(again).toEqual(made);
  expect(await finance.post('/card-loads', { ...fields, lines: linesOf([one, 1]) })).toMatchProblem(409, 'KEY_REUSED');
  expect([await balanceOf(one), await balanceOf(other), (await owed()).at(-1)]).toEqual([30_000, 5000, 20]);
  expect((await finance.read(`/card-loads/${made.id}/lines`)).items).toMatchObject([
    { holderName: one.worker.name },
    {},
  ]);

  const file = String(await finance.read(`/card-loads/${made.id}/file`));
  expect(file).toContain(`D;1;${one.serial};4821;30000\r\nD;2;${other.serial};4821;5000\r\nT;2;35000\r\n`);
  expect(String(await finance.read(`/card-loads/${made.id}/file`))).toBe(file);
  expect((await admin.read('/card-programme/files')).items).toMatchObject([
    { id: made.id, kind: 'load', companyName: company.name, recordCount: 2, downloadedAt: null },
  ]);
  expect(await takeFile(made)).toBe(file);
  expect(await admin.read('/card-programme')).toMatchObject({ filesToDownload: 0, instructionsWaiting: 0 });
  await eventually(async () => (await query("select from notifications where type = 'card-loaded'")).length === 2);

  // Under a new key, as from another tab.
  expect((await finance.ok('POST', '/card-load-reviews', fields)).sameAs).toMatchObject(made);
  await expect(load(fields.lines.toReversed())).rejects.toThrow('LOAD_REPEATED');
  await load(fields.lines, { repeatsId: made.id });
  await expect(load(fields.lines, { repeatsId: made.id })).rejects.toThrow('LOAD_REPEATED');
  expect(await balanceOf(one)).toBe(60_000);
  expect(await finance.send('DELETE', `/cards/${one.id}/link`)).toMatchProblem(409, 'CARD_MOVED_ON');
});

test("neither a load nor a transfer passes the limit, or reaches a blocked card or one's own", async () => {
  const [card, own] = [await aCard(), await aCard()];
  const review = async (...pairs) =>
    (await finance.ok('POST', '/card-load-reviews', { balanceId: company.id, lines: linesOf(...pairs) })).problems;
  expect(await review([card, 50_001], [own, 1], [own, 1], [stock[0], 1])).toEqual(
    ['por carga', 'mais de uma vez', 'não está ativo'].map((words) => expect.stringContaining(words)),
  );
  const racing = await Promise.allSettled([1, 2].map(() => load(linesOf([card, 50_000]))));
  expect(racing.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await expect(move(end(company), end(card), 50_001)).rejects.toThrow('LOAD_REFUSED');
  await Promise.all([load(linesOf([card, 45_000])), move(end(company), end(card), 40_000)]);
  expect(await balanceOf(card)).toBe(135_000);

  const colleague = await customer.aStaffMember({ role: 'FINANCEIRO', personId: own.worker.id });
  await expect(load(linesOf([card, 1], [own, 1]), {}, own.worker.id)).rejects.toThrow('LOAD_REFUSED');
  const code = await freshCode(colleague.secret, portal.now);
  const toOwn = { idempotencyKey: newId(), from: end(card), to: end(own), amount: 1, code };
  expect(await colleague.post('/transfers', toOwn)).toMatchProblem(422, 'LOAD_REFUSED');

  await finance.ok('POST', `/cards/${card.id}/block`, { reason: 'Desligado' });
  await expect(move(end(company), end(card), 1)).rejects.toThrow('LOAD_REFUSED');
  await move(end(card), end(own), 1000);
  await confirm(await lastWithdrawal(), 1000);
  expect(await balanceOf(own)).toBe(1000);
  expect(JSON.stringify(await finance.read(`/cards/${own.id}/statement`))).not.toContain(card.worker.name);
  await finance.ok('POST', `/cards/${card.id}/release`, { reason: 'Engano' });
  expect((await finance.read(`/transfer-ends?search=${card.worker.registration}`)).items).toMatchObject([
    { kind: 'card', id: card.id },
  ]);
});

test('a worker blocks a lost card, and its replacement takes the balance, once', async () => {
  const card = await aCard();
  const worker = await customer.signInAs(card.worker);
  await load(linesOf([card, 12_345]));
  expect(await worker.post(`/me/cards/${stock[0].id}/block`)).toMatchProblem(404, 'NOT_FOUND');
  await worker.ok('POST', `/me/cards/${card.id}/block`);
  expect(
    await query(
      `select from notifications where type = 'card-blocked-by-holder' and person_id = '${finance.personId}'`,
    ),
  ).toHaveLength(1);

  const replace = ({ id }, why = 'Perdido') =>
    finance.post(`/cards/${card.id}/replacement`, { cardId: id, lastFour: '0001', reason: why });
  expect((await replace(stock[0], `Era o ${cardNumber}`)).body.errors).toMatchObject([{ code: 'card-number' }]);
  const answers = await Promise.all(stock.splice(0, 2).map((spare) => replace(spare)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409]);
  const { items } = await worker.read('/me/cards');
  expect(items).toMatchObject([
    { state: 'active', lastFour: '0001', balance: 12_345 },
    { state: 'replaced', balance: 0 },
  ]);
  expect((await worker.read(`/me/cards/${card.id}/statement`)).items).toMatchObject([
    { amount: -12_345 },
    { amount: 12_345 },
  ]);
  expect((await owed()).filter((amount) => amount === 700)).toHaveLength(1);
  const { records } = await portal.within(customer.customerId, async (context) =>
    ownCardData.read(await onBehalfOf(context, card.worker.id, 'EMPREGADO')),
  );
  expect(records.map(({ statement }) => statement.length)).toEqual([1, 2]);

  const seen = await admin.read(`/card-programme/cards/${card.id}`);
  expect(seen.history.map(({ kind }) => kind)).toEqual(['replaced', 'blocked', 'linked', 'shipped']);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${card.worker.name}|${card.worker.cpf}|Perdido|balance`));
  expect(await query("select from audit_entries where action = 'card.inspected'")).toHaveLength(1);
  expect((await admin.read('/card-programme/cards?state=replaced&search=cliente')).items).toMatchObject([
    { id: card.id },
  ]);
});

test('every act on a card is in one file for the issuer, in order, with the same bytes each time', async () => {
  await makeFile();
  const [card, spare] = [await aCard(), stock.shift()];
  await move(end(company), end(card), 900);
  await finance.ok('POST', `/cards/${card.id}/block`, { reason: 'Perdido' });
  await finance.ok('POST', `/cards/${card.id}/release`, { reason: 'Achado' });
  await expect(move(end(card), end(company), 901)).rejects.toThrow('INSUFFICIENT_BALANCE');
  await move(end(card), end(company), 200);
  await (await customer.signInAs(card.worker)).ok('POST', `/me/cards/${card.id}/block`);
  await finance.ok('POST', `/cards/${card.id}/replacement`, { cardId: spare.id, lastFour: '0002', reason: 'Perdido' });
  const [{ number }] = await instructions('waiting');
  expect(await admin.read('/card-programme')).toMatchObject({ instructionsWaiting: 6, withdrawalsToConfirm: 0 });

  const answers = await Promise.all([1, 2, 3].map(makeFile));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409]);
  expect(await makeFile()).toMatchProblem(409, 'NO_INSTRUCTIONS_WAITING');
  const made = answers.find(({ status }) => status === 201).body;
  const file = await takeFile(made);
  expect(file.split('\r\n')).toEqual([
    `H;CRACHA-INSTRUCOES;1;;3;${made.id};${today().replaceAll('-', '')}`,
    `D;1;${card.serial};4821;900;${number};;`,
    `B;2;${card.serial};4821;;${number + 1};;`,
    `U;3;${card.serial};4821;;${number + 2};;`,
    `W;4;${card.serial};4821;200;${number + 3};;`,
    `B;5;${card.serial};4821;;${number + 4};;`,
    `R;6;${card.serial};4821;;${number + 5};${spare.serial};0002`,
    'T;6;900;200',
    '',
  ]);
  expect(await admin.read('/card-programme')).toMatchObject({ instructionsWaiting: 0, withdrawalsToConfirm: 1 });

  const before = await general();
  expect((await confirm((await instructions('unconfirmed'))[0], 0)).status).toBe(204);
  expect([await general(), await heldIn('transit'), await heldIn('outside:spent')]).toEqual([before, 0, 200]);
  expect(await takeFile(made)).toBe(file);
});

test('what leaves a card reaches nobody until the administrator confirms, once, what was recovered', async () => {
  const card = await aCard();
  await load(linesOf([card, 10_000]));
  const before = await general();
  const id = await move(end(card), end(company), 10_000);
  expect([await balanceOf(card), await general(), await heldIn('transit')]).toEqual([0, before, 10_000]);
  expect(await transferOf(id)).toMatchObject({ state: 'in-transit', recovered: null });

  const [withdrawal] = await instructions('waiting');
  expect(await confirm(withdrawal, 1)).toMatchProblem(409, 'WITHDRAWAL_NOT_FILED');
  const file = (await makeFile()).body;
  expect(await confirm(withdrawal, 10_001)).toMatchProblem(422, 'RECOVERED_TOO_MUCH');
  expect((await confirm(withdrawal, -1)).body.errors).toHaveLength(1);
  expect(await confirm((await instructions('filed'))[0], 0)).toMatchProblem(404, 'NOT_FOUND');

  const stranger = await (await portal.aCustomer()).aStaffMember({ role: 'FINANCEIRO' });
  expect((await stranger.read('/transfers')).items).toEqual([]);
  for (const client of [finance, stranger]) {
    expect(await confirm(withdrawal, 10_000, client)).toMatchProblem(403, 'FORBIDDEN');
    expect(await client.post(`/card-programme/files/${file.id}/downloads`)).toMatchProblem(403, 'FORBIDDEN');
    expect(await client.get('/card-programme/instructions')).toMatchProblem(403, 'FORBIDDEN');
  }

  const answers = await Promise.all([1, 2, 3].map(() => confirm(withdrawal, 2500)));
  expect(answers.map(({ status }) => status).sort()).toEqual([204, 409, 409]);
  expect([await general(), await heldIn('transit'), await heldIn('outside:spent')]).toEqual([before + 2500, 0, 7700]);
  expect(await transferOf(id)).toMatchObject({ state: 'settled', recovered: 2500 });
  expect(
    await query(`select from audit_entries where action = 'balance.transfer-settled' and after->>'spent' = '7500'`),
  ).toHaveLength(1);
  await expect(portal.within(customer.customerId, (context) => settleTransfer(context, id, 1))).rejects.toThrow(
    'TRANSFER_NOT_IN_TRANSIT',
  );

  const one = `where id = '${withdrawal.id}'`;
  for (const [statement, where] of [
    [`update transfers set recovered = 1 where id = '${id}'`, customer],
    [`update card_instructions set recovered = 1 ${one}`, operator],
    [`update card_instructions set file_id = null ${one}`, operator],
    [`delete from card_instructions ${one}`, operator],
    ["update card_issuer_files set content = ''", operator],
  ])
    await expect(query(statement, where), statement).rejects.toMatchObject({ cause: { code: 'P0001' } });
});

test('money in transit to a card follows its replacement, and only then goes to the issuer', async () => {
  const [from, to, spare] = [await aCard(), await aCard(), stock.shift()];
  await load(linesOf([from, 5000]));
  await move(end(from), end(to), 5000);
  expect([await balanceOf(to), await instructions('waiting')]).toMatchObject([0, [{ kind: 'withdrawal' }]]);
  expect(await finance.send('DELETE', `/cards/${to.id}/link`)).toMatchProblem(409, 'CARD_MOVED_ON');
  await finance.ok('POST', `/cards/${to.id}/replacement`, { cardId: spare.id, lastFour: '0003', reason: 'Quebrado' });
  expect(await finance.send('DELETE', `/cards/${spare.id}/link`)).toMatchProblem(409, 'CARD_MOVED_ON');

  await confirm(await lastWithdrawal(), 3000);
  expect([await balanceOf(to), await balanceOf(spare)]).toEqual([0, 3000]);
  expect(await instructions('waiting')).toMatchObject([{ kind: 'credit', serial: spare.serial, amount: 3000 }]);
});

test('nobody confirms a withdrawal that they asked for, at any customer', async () => {
  const card = await aCard();
  await load(linesOf([card, 300]));
  await move(end(card), end(company), 300);
  const withdrawal = await lastWithdrawal();
  const becomes = (cpf) => query(`update people set cpf = '${cpf}' where id = '${finance.personId}'`);

  await becomes(admin.cpf);
  expect(await confirm(withdrawal, 300)).toMatchProblem(403, 'OWN_WITHDRAWAL');
  await becomes(finance.cpf);
  expect((await confirm(withdrawal, 300)).status).toBe(204);
});

test('finance limited to another company reaches none of it', async () => {
  const other = await customer.aCompany('Outra');
  const limited = await customer.aStaffMember({ role: 'FINANCEIRO', companyIds: [other.id] });
  const card = await aCard();

  for (const path of ['/cards', '/card-loads', '/card-orders', `/card-candidates?companyId=${company.id}`])
    expect((await limited.read(path)).items, path).toEqual([]);
  expect(await limited.get(`/cards/${card.id}/statement`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await limited.post('/card-orders', orderFields(company, 1))).toMatchProblem(404, 'NOT_FOUND');
  const plan = { balanceId: other.id, lines: linesOf([card, 1]) };
  expect(await limited.post('/card-load-reviews', plan)).toMatchProblem(404, 'NOT_FOUND');
  expect((await finance.ok('POST', '/card-load-reviews', plan)).problems).toEqual([
    expect.stringContaining('outra empresa'),
  ]);
});

test('a worker is deleted only once their card is blocked, and gets it back on recovery', async () => {
  const { hr } = customer;
  const card = await aCard();
  const attempt = () => hr.post('/deletions/workers', { ids: [card.worker.id], reason });
  await load(linesOf([card, 100]));
  expect(await attempt()).toMatchProblem(409, 'CARD_IN_USE');

  await finance.ok('POST', `/cards/${card.id}/block`, { reason: 'Desligado' });
  const deletion = await remove(hr, 'workers', card.worker.id);
  expect(await finance.read(`/cards/${card.id}`)).toMatchObject({ holderName: null, can: { unblock: false } });
  await move(end(card), end(company), 40);
  expect(await balanceOf(card)).toBe(60);
  await recover(hr, deletion);
  expect((await finance.read(`/cards/${card.id}`)).holderName).toBe(card.worker.name);
});
