import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aModule, anAccount, aPlan, aReseller, aTrial } from '../../../../test/billing.ts';
import { aForm } from '../../../../test/client.ts';
import { aPortal } from '../../../../test/portal.ts';
import { anAddendum, anAdjustment, aServiceContract, someIndexValues } from '../../../../test/service-contracts.ts';
import { plannedWork } from '../../../platform/server/jobs/planned-work.ts';
import { addDays, addMonths, dayOf, formatDay } from '../../../rules/calendar.ts';
import { adjustmentMonths } from '../../../rules/price-index.ts';
import { catchUpJob } from './catch-up.ts';
import { catchUpContracts, lastInvoicedMonth, termsOver } from './index.ts';

// Banco Central is played by this server, on loopback.
let answer;
const asked = [];
const bank = createServer((request, response) => {
  asked.push({ url: request.url, agent: request.headers['user-agent'] });
  if (answer === 'hang up') return request.socket.destroy();
  response.writeHead(answer.status ?? 200, answer.headers).end(answer.body);
});
await new Promise((resolve) => bank.listen(0, '127.0.0.1', resolve));
afterAll(() => bank.close());

const portal = aPortal({ settings: { BANCO_CENTRAL_URL: `http://127.0.0.1:${bank.address().port}/` } });
const ipca2024 = '0.42 0.83 0.16 0.38 0.46 0.21 0.38 -0.02 0.44 0.56 0.39 0.52'.split(' ');
const igpm2025 = '0.27 1.06 -0.34 0.24 -0.49 -1.67 -0.77 0.36 0.42 -0.36 0.27 -0.01'.split(' ');
const fixed = (amount) => ({ kind: 'fixed', amount });
const today = () => dayOf(new Date(portal.now()));
const sgs = (values) => JSON.stringify(values.map(([month, valor]) => ({ data: formatDay(`${month}-01`), valor })));

let operator;
let admin;
let plan;
let extra;
/** Stands in for invoices: the last month billed, by contract. */
const invoiced = new Map();

const atOperator = (work) => portal.within(operator.customerId, work);
const show = ({ id }) => admin.read(`/service-contracts/${id}`);
const spans = async ({ id }, month) =>
  (await atOperator((context) => termsOver(context, id, month))).map(
    ({ from, days, pricing }) => `${from} ${days} ${pricing.amount}`,
  );
const valuesOf = async (index) =>
  (await admin.read(`/price-indexes/${index}/values?limit=200`)).items.map(
    ({ month, percent }) => `${month} ${percent}`,
  );
const modulesOf = async ({ account }) =>
  (await admin.read(`/customer-accounts/${account.id}`)).modules.map(({ id }) => id).sort();
const aContract = async (terms) =>
  aServiceContract(admin, { accountId: (await aTrial(admin)).id, planId: plan.id, startsOn: '2024-01-01', ...terms });

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  const base = await aModule(admin, { accessCodes: ['receipts'] });
  extra = await aModule(admin, { accessCodes: ['benefits'] });
  plan = await aPlan(admin, { moduleIds: [base.id], pricing: fixed(100_000), customReportPrice: 1000 });
  const billing = {
    name: 'billing',
    offers: [lastInvoicedMonth.offer(async (_context, id) => invoiced.get(id) ?? null)],
  };
  portal.services.features = [billing, ...portal.services.features];
  await someIndexValues(admin, 'ipca', '2025-01-01', ipca2024);
});

describe('index values', () => {
  test('are typed, accumulated and removed', async () => {
    const ipca = (await admin.read('/price-indexes')).items.find(({ id }) => id === 'ipca');
    expect(ipca).toMatchObject({ series: 433, lastMonth: '2024-12', accumulatedPercent: '4.83', missingMonths: [] });

    const path = '/price-indexes/ipc-sp/values';
    await admin.ok('PUT', `${path}/2020-01`, { percent: '0,3' });
    await admin.ok('PUT', `${path}/2020-01`, { percent: '-0,29%' });
    expect(await valuesOf('ipc-sp')).toEqual(['2020-01 -0.29']);
    expect(await admin.put(`${path}/2020-02`, { percent: '6895,24' })).toMatchProblem(400, 'INVALID_INPUT');
    const ahead = addMonths(today().slice(0, 7), 2);
    expect(await admin.put(`${path}/${ahead}`, { percent: '1' })).toMatchProblem(422, 'INDEX_MONTH_AHEAD');
    await admin.ok('DELETE', `${path}/2020-01`);
    expect(await admin.delete(`${path}/2020-01`)).toMatchProblem(404, 'NOT_FOUND');
  });

  test('are imported whole or not at all, and replace others only when asked to', async () => {
    const send = (content, fields) => admin.post('/price-indexes/igp-di/imports', aForm(content, 'sgs.csv', fields));

    const bad = await send('data;valor\n01/01/2020;0,09\n01/02/2020;abc\n');
    expect(bad).toMatchProblem(422, 'INDEX_FILE_INVALID');
    expect(bad.body.detail).toContain('linha 3, coluna valor');
    expect(await send('Mês;INPC\n01/2020;0,19\n')).toMatchProblem(422, 'INDEX_FILE_OF_ANOTHER');
    expect(await valuesOf('igp-di')).toEqual([]);

    expect((await send('data;valor\n01/01/2020;0,09\n01/02/2020;0,01\n')).body.added).toBe(2);
    const again = 'data;valor\n01/01/2020;0,090\n01/02/2020;0,02\n';
    expect((await send(again)).body).toMatchObject({ unchanged: 1, kept: [{ percent: '0.01', offered: '0.02' }] });
    expect((await send(again, { replace: 'true' })).body).toMatchObject({ replaced: 1, kept: [] });
    expect(await valuesOf('igp-di')).toEqual(['2020-02 0.02', '2020-01 0.09']);
  });

  test('are fetched day first and in any order, and change nothing that was typed', async () => {
    await admin.ok('PUT', '/price-indexes/ipca-e/values/2025-07', { percent: '0,33' });
    answer = {
      body: sgs([
        ['2025-08', '-0.14'],
        ['2025-06', '0.26'],
        ['2025-07', '0.30'],
      ]),
    };

    expect(await admin.ok('POST', '/price-indexes/ipca-e/fetches')).toMatchObject({
      added: 2,
      kept: [{ month: '2025-07' }],
    });
    expect(await valuesOf('ipca-e')).toEqual(['2025-08 -0.14', '2025-07 0.33', '2025-06 0.26']);
    expect(asked.at(-1).agent).toBe('Cracha');
    expect(asked.at(-1).url).toMatch(
      /^\/dados\/serie\/bcdata\.sgs\.10764\/dados\?formato=json&dataInicial=01\/\d\d\/\d{4}&dataFinal=\d\d\/\d\d\/\d{4}$/,
    );

    answer = { status: 404, body: '{"erro":{"statusCode":404,"detail":"Value(s) not found"}}' };
    expect(await admin.ok('POST', '/price-indexes/ipca-e/fetches')).toMatchObject({ added: 0, kept: [] });
  });

  test.each([
    ['a 502', { status: 502, body: 'Bad Gateway' }],
    ['a 400', { status: 400, body: '{"erro":{"statusCode":400}}' }],
    ["a 404 that is not the API's", { status: 404, body: '<html>Not found</html>' }],
    ['an HTML page', { body: '<html><body>Requisição inválida</body></html>' }],
    ['a redirection', { status: 302, headers: { location: '/elsewhere' } }],
    [
      'one bad value among good ones',
      {
        body: sgs([
          ['2025-06', '0.26'],
          ['2025-07', 'NaN%'],
        ]),
      },
    ],
    ['an endless answer', { body: `[${' '.repeat(300_000)}]` }],
    ['no answer', 'hang up'],
  ])('%s from Banco Central saves nothing', async (_name, given) => {
    answer = given;
    expect(await admin.post('/price-indexes/ipc-brasil/fetches')).toMatchProblem(503, 'BANCO_CENTRAL_FAILED');
    expect(await valuesOf('ipc-brasil')).toEqual([]);
  });

  test('are not fetched without the setting', async () => {
    const [{ config }, before] = [portal.services, asked.length];
    portal.services.config = { ...config, bancoCentralUrl: undefined };
    const [refused, { items }] = [await admin.post('/price-indexes/ipca/fetches'), await admin.read('/price-indexes')];
    portal.services.config = config;

    expect(refused).toMatchProblem(409, 'INDEX_FETCHING_OFF');
    expect([items[0].can.fetch, asked.length]).toEqual([false, before]);
  });
});

describe('a contract', () => {
  test('copies its plan, ends the trial, and never overlaps another', async () => {
    const contract = await aContract({ startsOn: '2024-01-20' });
    const { account } = contract;
    const next = { accountId: account.id, planId: plan.id, startsOn: '2024-03-11', dueDay: 5 };
    expect(contract).toMatchObject({ state: 'in-force', nextAdjustmentOn: null, terms: { pricing: fixed(100_000) } });
    expect((await admin.read(`/customer-accounts/${account.id}`)).state).toBe('active');
    expect(await admin.post('/service-contracts', next)).toMatchProblem(409, 'SERVICE_CONTRACT_OVERLAPS');

    const end = (endsOn) => admin.put(`/service-contracts/${contract.id}`, { dueDay: 10, endsOn });
    expect(await end('2024-01-19')).toMatchProblem(422, 'SERVICE_CONTRACT_ENDS_TOO_SOON');
    expect((await end('2024-03-10')).body.state).toBe('ended');
    const second = await aServiceContract(admin, next);
    expect(await end('2024-03-11')).toMatchProblem(409, 'SERVICE_CONTRACT_OVERLAPS');
    await expect(
      atOperator(({ db }) => db.execute(`update service_contracts set ends_on = null where id = '${contract.id}'`)),
    ).rejects.toMatchObject({ cause: { constraint: 'service_contracts_never_overlap' } });
    expect(await spans(contract, '2024-01')).toEqual(['2024-01-20 12 100000']);
    expect(await spans(contract, '2024-04')).toEqual([]);
    expect((await admin.read(`/service-contracts?accountId=${account.id}&state=ended`)).items).toMatchObject([
      { id: contract.id },
    ]);

    await admin.ok('DELETE', `/service-contracts/${second.id}`);
    invoiced.set(contract.id, '2024-03');
    expect(await end(null)).toMatchProblem(409, 'SERVICE_CONTRACT_END_INVOICED');
    expect(await admin.delete(`/service-contracts/${contract.id}`)).toMatchProblem(409, 'SERVICE_CONTRACT_HAS_HISTORY');
  });

  test('is split by an addendum, which never reaches into an invoiced month', async () => {
    const contract = await aContract();
    const amend = (addendum) =>
      admin.post(`/service-contracts/${contract.id}/addenda`, { description: 'Novo preço', ...addendum });
    await anAddendum(admin, contract, { effectiveOn: '2024-02-16', pricing: fixed(120_000) });

    expect(await spans(contract, '2024-02')).toEqual(['2024-02-01 15 100000', '2024-02-16 14 120000']);
    expect(await amend({ effectiveOn: '2024-03-01', pricing: fixed(120_000) })).toMatchProblem(
      422,
      'ADDENDUM_CHANGES_NOTHING',
    );
    invoiced.set(contract.id, '2024-03');
    expect(await amend({ effectiveOn: '2024-03-31', pricing: fixed(1) })).toMatchProblem(422, 'ADDENDUM_TOO_EARLY');

    const larger = await aPlan(admin, { moduleIds: [extra.id], pricing: fixed(300_000) });
    const addendum = await anAddendum(admin, contract, { effectiveOn: '2024-04-01', planId: larger.id });
    expect(await spans(contract, '2024-04')).toEqual(['2024-04-01 30 300000']);
    expect(await modulesOf(contract)).toEqual([extra.id]);
    expect(await admin.post(`/service-contract-addenda/${addendum.id}/cancellation`)).toMatchProblem(
      409,
      'ADDENDUM_NOT_CANCELLABLE',
    );
    expect(
      (await admin.read(`/service-contract-addenda?search=${contract.number}`)).items.map(({ number }) => number),
    ).toEqual([2, 1]);
  });

  test("switches an addendum's modules on on its day, unless it was cancelled", async () => {
    const contract = await aContract();
    const base = plan.modules[0].id;
    const due = await anAddendum(admin, contract, { effectiveOn: addDays(today(), 2), moduleIds: [base, extra.id] });
    const dropped = await anAddendum(admin, contract, { effectiveOn: addDays(today(), 3), moduleIds: [extra.id] });
    await admin.ok('POST', `/service-contract-addenda/${dropped.id}/cancellation`);
    const plans = await atOperator(async (context) => {
      const all = [];
      for (const list of plannedWork.in(portal.services)) all.push(...(await list(context)));
      return all;
    });
    expect(plans.filter(({ link }) => link?.endsWith(contract.id))).toMatchObject([{ id: due.id, kind: 'addendum' }]);
    expect(await modulesOf(contract)).toEqual([base]);

    portal.advance(4 * 24 * 60);
    for (const _twice of [1, 2]) await catchUpJob.run(portal.services, { customerId: operator.customerId });
    portal.advance(-4 * 24 * 60);

    expect(await modulesOf(contract)).toEqual([base, extra.id].sort());
  });
});

describe('the yearly adjustment', () => {
  test('is previewed, applied once, and keeps the values that it used', async () => {
    const customer = await portal.aCustomer();
    const account = await anAccount(admin, customer.customerId);
    const contract = await aContract({ accountId: account.id, priceIndex: 'ipca' });
    const path = `/service-contracts/${contract.id}`;
    const preview = await admin.read(`${path}/adjustment-preview`);
    const after = { pricing: fixed(104_831), customReportPrice: 1048 };
    expect(preview).toMatchObject({ dueOn: '2025-01-01', percent: '4.83', after, can: { apply: true } });
    expect((await admin.read('/service-contracts?adjustmentDue=true')).items).toMatchObject([{ id: contract.id }]);

    const apply = (body) => admin.post(`${path}/adjustments`, { dueOn: '2025-01-01', ...body });
    expect(await apply({ factor: '1.04000000' })).toMatchProblem(409, 'INDEX_VALUES_CHANGED');
    const both = await Promise.all([apply({ factor: preview.factor }), apply()]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await spans(contract, '2024-12')).toEqual(['2024-12-01 31 100000']);
    expect(await spans(contract, '2025-01')).toEqual(['2025-01-01 31 104831']);
    expect((await customer.hr.read('/me/notifications')).items.map(({ type }) => type)).toContain(
      'service-contract-adjusted',
    );

    await admin.ok('PUT', '/price-indexes/ipca/values/2024-12', { percent: '9' });
    const [kept] = (await admin.read(`/service-contract-adjustments?accountId=${account.id}`)).items;
    await admin.ok('PUT', '/price-indexes/ipca/values/2024-12', { percent: '0.52' });
    expect(kept.months.map(({ percent }) => percent)).toEqual(ipca2024);

    const sooner = { dueDay: 10, priceIndex: 'inpc', nextAdjustmentOn: '2025-12-31' };
    expect(await admin.put(path, sooner)).toMatchProblem(422, 'ADJUSTMENT_WITHIN_A_YEAR');
    const earlier = { effectiveOn: '2024-12-31', description: 'Retroativo', pricing: fixed(1) };
    expect(await admin.post(`${path}/addenda`, earlier)).toMatchProblem(422, 'ADDENDUM_TOO_EARLY');
  });

  test('stops at a missing month, and a fall lowers prices only where the contract lets it', async () => {
    await someIndexValues(admin, 'igp-m', '2026-01-01', igpm2025);
    await admin.ok('DELETE', '/price-indexes/igp-m/values/2025-06');
    const terms = { startsOn: '2025-01-01', priceIndex: 'igp-m' };
    const [falling, holding] = [await aContract(terms), await aContract({ ...terms, neverLower: true })];

    const path = `/service-contracts/${falling.id}`;
    expect(await admin.read(`${path}/adjustment-preview`)).toMatchObject({
      missingMonths: ['2025-06'],
      after: null,
      can: { apply: false },
    });
    const refused = await admin.post(`${path}/adjustments`, { dueOn: '2026-01-01' });
    expect(refused).toMatchProblem(409, 'INDEX_MONTHS_MISSING');
    expect(refused.body.detail).toContain('06/2025');

    await admin.ok('PUT', '/price-indexes/igp-m/values/2025-06', { percent: '-1,67' });
    expect(await anAdjustment(admin, falling)).toMatchObject({ outcome: 'applied', after: { pricing: fixed(98_958) } });
    expect(await anAdjustment(admin, holding)).toMatchObject({
      outcome: 'held',
      percent: '-1.04',
      after: { pricing: fixed(100_000) },
    });
  });

  test('made late counts from its own day unless the difference is forgone, and may be waived but not brought forward', async () => {
    const [contract, repriced] = [await aContract({ priceIndex: 'ipca' }), await aContract({ priceIndex: 'ipca' })];
    const forgo = ({ id }) =>
      admin.post(`/service-contracts/${id}/adjustments`, { dueOn: '2025-01-01', forgoDifference: true });
    expect(await forgo(contract)).toMatchProblem(409, 'NO_DIFFERENCE_TO_FORGO');
    await anAddendum(admin, repriced, { effectiveOn: '2025-02-01', pricing: fixed(90_000) });
    for (const { id } of [contract, repriced]) invoiced.set(id, '2025-02');

    expect(await forgo(repriced)).toMatchProblem(409, 'NO_DIFFERENCE_TO_FORGO');
    await anAdjustment(admin, repriced);
    expect([...(await spans(repriced, '2025-01')), ...(await spans(repriced, '2025-03'))]).toEqual([
      '2025-01-01 31 104831',
      '2025-03-01 31 90000',
    ]);

    expect((await show(contract)).nextAdjustment).toMatchObject({
      effectiveOn: '2025-01-01',
      invoicedUntil: '2025-02-28',
      can: { forgoDifference: true },
    });
    expect((await forgo(contract)).body).toMatchObject({ dueOn: '2025-01-01', effectiveOn: '2025-03-01' });
    const waive = ({ id }, dueOn) =>
      admin.post(`/service-contracts/${id}/adjustment-waivers`, { dueOn, reason: 'Negociado' });
    expect((await waive(contract, '2026-01-01')).body.outcome).toBe('waived');
    expect(await show(contract)).toMatchObject({ nextAdjustmentOn: '2027-01-01', terms: { pricing: fixed(104_831) } });

    const young = await aContract({ startsOn: today(), priceIndex: 'ipca' });
    expect(await waive(young, young.nextAdjustmentOn)).toMatchProblem(409, 'ADJUSTMENT_NOT_DUE');
  });

  test('where automatic, waits for its months and fetches them', async () => {
    const contract = await aContract({ priceIndex: 'inpc', adjustsAutomatically: true, endsOn: '2025-12-31' });
    const run = () => catchUpJob.run(portal.services, { customerId: operator.customerId });
    answer = { status: 502 };
    await run();
    expect((await show(contract)).adjustments).toEqual([]);

    answer = { body: sgs(adjustmentMonths('2025-01-01').map((month, at) => [month, ipca2024[at]])) };
    await run();
    await atOperator(catchUpContracts);
    expect(await show(contract)).toMatchObject({
      nextAdjustmentOn: null,
      adjustments: [{ appliedBy: null, after: { pricing: fixed(104_831) } }],
    });
  });
});

test("neither the operator's HR nor a reseller learns of contracts", async () => {
  const contract = await aContract({ priceIndex: 'ipca', adjustsAutomatically: true });
  const { client: reseller } = await aReseller(portal);
  for (const outsider of [operator.hr, reseller])
    expect(await outsider.get(`/service-contracts/${contract.id}`)).toMatchProblem(403, 'FORBIDDEN');

  const actsSeenBy = async (reader) =>
    (await reader.read('/audit-entries?limit=200')).items.filter(({ action }) =>
      /^(service-contract|price-index)\./.test(action),
    );
  expect(await actsSeenBy(operator.hr)).toEqual([]);
  expect((await actsSeenBy(admin)).length).toBeGreaterThan(0);

  const { id } = await anArchive(operator.hr, '/customer-exports');
  const zip = unzip(await operator.hr.read(`/customer-exports/${id}/file`));
  for (const table of [
    'service_contracts',
    'service_contract_addenda',
    'service_contract_adjustments',
    'price_index_values',
  ]) {
    expect((await atOperator(({ db }) => db.execute(`select id from ${table}`))).rows, table).not.toEqual([]);
    expect(String(zip[`tables/${table}.jsonl`]), table).toBe('');
  }
  expect(String(zip['tables/audit_entries.jsonl'])).not.toMatch(/service-contract|price-index/);
});
