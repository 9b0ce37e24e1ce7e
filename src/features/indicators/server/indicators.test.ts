import { beforeAll, describe, expect, test } from 'vitest';
import { anAccount, aPlan, aReseller, aTrial } from '../../../../test/billing.ts';
import { anInvoice } from '../../../../test/invoices.ts';
import { aKnownCompany } from '../../../../test/known-company.ts';
import { aCpf } from '../../../../test/numbers.ts';
import { aSlip, importPayroll, publishPayroll } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aServiceContract } from '../../../../test/service-contracts.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { staffIndicatorIds } from '../catalogue.ts';

const portal = aPortal();

/** By id: the values of each month, by period, and `overall`. */
async function read(client, query = '', path = '/indicators?until=2026-10&months=3') {
  const { items } = await client.read(`${path}&${query}`);
  const valuesOf = ({ months, overall }) => ({
    overall,
    ...Object.fromEntries(months.map((m) => [m.period, m.values])),
  });
  return Object.fromEntries(items.map((item) => [item.id, valuesOf(item)]));
}
const rowsOf = async (client, id, query = '') =>
  (await client.read(`/indicators/${id}/rows?period=2026-10&limit=50&${query}`)).items;

describe('the known company', () => {
  let known;
  beforeAll(async () => {
    known = await aKnownCompany(portal);
    const { hr, alfa, ana } = known;
    // Neither an advance nor a file that nobody published is a cost.
    await publishPayroll(hr, [aSlip(alfa, ana, { period: '2026-08', sheetType: 'advance' })]);
    await importPayroll(hr, [aSlip(alfa, ana, { period: '2026-08' })]);
  });

  test('has the figures worked out by hand', async () => {
    const all = await read(known.hr);

    expect(Object.keys(all)).toEqual(expect.arrayContaining([...staffIndicatorIds]));
    expect(all.headcount['2026-09']).toEqual({ headcount: 5 });
    expect(all.headcount.overall).toEqual({ headcount: 5 });
    // Carla came and Davi left; Elisa's transfer is neither.
    expect(all.turnover['2026-10']).toEqual({ turnover: 20, hires: 1, leavers: 1, averageHeadcount: 5 });
    expect(all.turnover['2026-09'].turnover).toBe(0);
    expect(all['payroll-cost']).toEqual({
      '2026-08': { earnings: null, payslips: 0, withoutTotals: 0 },
      '2026-09': { earnings: 25_000_00, payslips: 5, withoutTotals: 0 },
      '2026-10': { earnings: 25_900_00, payslips: 7, withoutTotals: 0 },
      overall: { earnings: 50_900_00, payslips: 12, withoutTotals: 0 },
    });
    expect(all.overtime['2026-10']).toEqual({ overtime: 240, bankCredit: 90 });
    expect(all.overtime['2026-09'].overtime).toBeNull();
    expect(all.absenteeism.overall).toEqual({ absenteeism: 13.33, missing: 960, excused: 0, expected: 7200 });
    expect(all['confirmation-rate']).toMatchObject({
      '2026-09': { confirmationRate: 20 },
      '2026-10': { confirmationRate: 0, disputed: 1, asked: 7 },
      overall: { confirmationRate: 7.69, agreed: 1, asked: 13 },
    });
    expect(all['time-to-answer']['2026-10']).toEqual({ timeToAnswer: 72 * 60, answered: 2, unanswered: 1 });
    expect(all.diversity.overall).toMatchObject({ womenShare: null, blackShare: null, sexBase: 0 });
    expect(all['pay-gap'].overall).toEqual({ sexGap: null, raceGap: null });
  });

  test('HR limited to one company sees no other in a figure or a row', async () => {
    const { hr, alfaHr, alfa, beta } = known;
    const own = await read(alfaHr);

    expect(own).toEqual(await read(hr, `companyId=${alfa.id}`));
    expect([own.headcount['2026-09'].headcount, own.headcount['2026-10'].headcount]).toEqual([4, 3]);
    expect(own.turnover['2026-10']).toEqual({ turnover: 28.57, hires: 1, leavers: 1, averageHeadcount: 3.5 });
    expect(own['payroll-cost']['2026-10'].earnings).toBe(14_900_00);
    expect(own.overtime.overall).toEqual({ overtime: 240, bankCredit: 0 });
    expect(own.absenteeism.overall.absenteeism).toBe(10);
    expect(own['confirmation-rate']['2026-09'].confirmationRate).toBe(25);
    expect(own['time-to-answer'].overall.timeToAnswer).toBe(48 * 60);
    for (const id of staffIndicatorIds) {
      const rows = await rowsOf(alfaHr, id);
      expect(rows.length, id).toBeGreaterThan(0);
      expect(JSON.stringify(rows), id).not.toMatch(/Beta|Fábio/);
    }
    for (const path of ['/indicators?', '/indicators/headcount/rows?period=2026-10&'])
      expect(await alfaHr.get(`${path}companyId=${beta.id}`)).toMatchProblem(404, 'NOT_FOUND');
  });

  test('the rows are those that the figure counts, a page at a time', async () => {
    const { hr } = known;
    const brief = async (id, pick) => (await rowsOf(hr, id)).map((row) => `${row.name.split(' ')[0]} ${pick(row)}`);

    expect(await brief('headcount', (row) => row.company)).toEqual([
      'Ana Alfa',
      'Bruno Alfa',
      'Carla Alfa',
      'Elisa Beta',
      'Fábio Beta',
    ]);
    expect(await brief('turnover', (row) => [row.tag, row.day])).toEqual([
      'Carla hire,2026-10-01',
      'Davi leaver,2026-10-20',
    ]);
    expect(await brief('overtime', (row) => row.values.overtime)).toEqual(['Bruno 180', 'Davi 60', 'Fábio 0']);
    expect(await brief('time-to-answer', (row) => row.values.timeToAnswer)).toEqual([
      'Fábio 5760',
      'Bruno 2880',
      'Bruno null',
    ]);
    const first = await hr.read('/indicators/payroll-cost/rows?period=2026-10&limit=5');
    const second = await hr.read(`/indicators/payroll-cost/rows?period=2026-10&limit=5&cursor=${first.next}`);
    expect([first.total, second.next]).toEqual([7, null]);
    expect([...first.items, ...second.items].map(({ values }) => values.earnings / 100)).toEqual([
      9000, 6000, 3300, 2600, 2000, 2000, 1000,
    ]);
  });

  test('a manager gets their own team, and nothing of pay or of groups', async () => {
    const team = await read(known.manager);

    expect(Object.keys(team)).toEqual(['overtime', 'absenteeism', 'time-to-answer']);
    expect([team.overtime.overall.overtime, team.absenteeism.overall.absenteeism]).toEqual([180, 20]);
    expect(team['time-to-answer'].overall).toMatchObject({ answered: 1 });
    expect((await rowsOf(known.manager, 'overtime')).map(({ name }) => name)).toEqual(['Bruno Braga']);
    for (const id of ['payroll-cost', 'diversity', 'pay-gap'])
      expect(await known.manager.get(`/indicators/${id}/rows?period=2026-10`)).toMatchProblem(403, 'FORBIDDEN');
  });

  test('the range is 3, 6 or 12 months, which end with the last whole one unless told otherwise', async () => {
    const { hr } = known;
    const month = dayOf(new Date(portal.now())).slice(0, 7);
    const { items } = await hr.read('/indicators?only=headcount');

    expect(items.map(({ months }) => [months.length, months.at(-1).period])).toEqual([[12, addMonths(month, -1)]]);
    for (const query of ['months=4', 'only=luck', 'until=2026-13'])
      expect(await hr.get(`/indicators?${query}`)).toMatchProblem(400, 'INVALID_INPUT');
    expect(await hr.get(`/indicators?until=${addMonths(month, 2)}`)).toMatchProblem(422, 'INDICATOR_MONTH');
    expect(await hr.get('/indicators/billing/rows?period=2026-10')).toMatchProblem(404, 'NOT_FOUND');
  });
});

describe('groups', () => {
  let customer;
  let small;

  /**
   * The large company: five black or brown women on 3.000, five white men on 4.000, and an indigenous man on 10.000.
   * One of the women is raised to 8.000 in October. The small one: four women, one of them with two contracts.
   */
  beforeAll(async () => {
    customer = await portal.aCustomer();
    const { hr, company, customerId } = customer;
    small = await customer.aCompany('Pequena');
    const hire = async (at, sex, race, reais) => {
      const contract = { companyId: at.id, admissionDate: '2020-03-02', salary: reais * 100 };
      return hr.ok('POST', '/workers', { name: 'Pessoa de Teste', cpf: aCpf(), sex, race, contract });
    };
    const women = [];
    for (const race of ['black', 'black', 'brown', 'brown', 'brown']) {
      women.push(await hire(company, 'female', race, 3000));
      await hire(company, 'male', 'white', 4000);
      await hire(small, 'male', 'white', 5000);
    }
    await hire(company, 'male', 'indigenous', 10_000);
    let last;
    for (let count = 0; count < 4; count++) last = await hire(small, 'female', 'black', 1000);
    await portal.within(customerId, async ({ db }) => {
      await db.execute('update workers set race_declared_at = now()');
      await db.execute(`insert into contract_terms (customer_id, id, contract_id, valid_from, salary)
        values ('${customerId}', gen_random_uuid(), '${women[0].contracts[0].id}', '2026-10-31', 800000)`);
      await db.execute(`with added as (
          insert into contracts (customer_id, id, worker_id, company_id, admission_date, created_at)
          values ('${customerId}', gen_random_uuid(), '${last.id}', '${small.id}', '2021-03-01', now())
          returning customer_id, id, admission_date)
        insert into contract_terms (customer_id, id, contract_id, valid_from, salary)
        select customer_id, gen_random_uuid(), id, admission_date, 100000 from added`);
    });
  });

  test("shares and gaps follow each month's salaries, and all companies tell no more than each does", async () => {
    const ask = (query = '') => read(customer.hr, `only=diversity,pay-gap&${query}`);
    const [all, large, few] = [
      await ask(),
      await ask(`companyId=${customer.company.id}`),
      await ask(`companyId=${small.id}`),
    ];

    expect(large.diversity.overall).toMatchObject({ womenShare: 45.45, blackShare: 45.45, disabilityShare: 0 });
    expect(large['pay-gap']['2026-09']).toEqual({ sexGap: 40, raceGap: 25 });
    expect(large['pay-gap']['2026-10']).toEqual({ sexGap: 20, raceGap: 0 });
    expect(few.diversity.overall).toMatchObject({ womenShare: null, blackShare: null });
    expect(few['pay-gap'].overall).toEqual({ sexGap: null, raceGap: null });
    expect(all['pay-gap']).toEqual(large['pay-gap']);
    expect(all.diversity.overall).toMatchObject({ womenShare: 45.45, sexBase: 11, raceBase: 11, disabilityBase: 20 });
  });

  test('the rows name nobody, and no small group can be had by subtraction', async () => {
    const rows = await rowsOf(customer.hr, 'diversity');

    expect(rows.map(({ name, tag, values }) => `${name.split(' ')[0]} ${tag} ${values.people}`)).toEqual([
      'Empresa female 5',
      'Empresa male 6',
      'Empresa blackOrBrown 5',
      'Empresa raceHidden 6',
      'Empresa withoutDisability 11',
      'Pequena sexHidden 9',
      'Pequena raceHidden 9',
      'Pequena withoutDisability 9',
    ]);
    expect((await rowsOf(customer.hr, 'pay-gap')).map(({ values }) => values)).toEqual([
      { sexGap: 20, raceGap: 0 },
      { sexGap: null, raceGap: null },
    ]);
    const { next } = await customer.hr.read('/indicators/diversity/rows?period=2026-10&limit=5');
    expect(await rowsOf(customer.hr, 'diversity', `cursor=${next}`)).toEqual(rows.slice(5));
  });

  test('take the permission for sensitive data, and are audited', async () => {
    const plain = await customer.aStaffMember({ permissions: ['indicators.view', 'workers.view'] });
    const readings = async () =>
      (
        await portal.within(customer.customerId, ({ db }) =>
          db.execute("select from audit_entries where action = 'indicator.viewed'"),
        )
      ).rowCount;
    const before = await readings();

    expect(Object.keys(await read(plain))).toEqual(['headcount', 'turnover']);
    expect(await readings()).toBe(before);
    await read(customer.hr);
    expect(await readings()).toBe(before + 1);
  });

  test('a race or colour that only HR gave is not counted', async () => {
    await portal.within(customer.customerId, ({ db }) => db.execute('update workers set race_declared_at = null'));

    const all = await read(customer.hr);
    expect(all['pay-gap'].overall).toEqual({ sexGap: 20, raceGap: null });
    // Where nobody has declared, the share is unknown, and not nought.
    expect(all.diversity.overall).toMatchObject({ blackShare: null, raceBase: 0 });
  });
});

test("a reseller's figures and rows are of its own customers, and billing is the administrator's", async () => {
  const { admin } = await portal.theOperator();
  const [one, other] = [await aReseller(portal), await aReseller(portal)];
  const today = dayOf(new Date(portal.now()));
  const month = today.slice(0, 7);
  const account = await anAccount(admin, (await portal.aCustomer()).customerId, { name: 'Ativa', resellerId: one.id });
  await aTrial(one.client, { name: 'Em teste' });
  await aTrial(other.client, { name: 'Da outra' });
  await aServiceContract(admin, { accountId: account.id, planId: (await aPlan(admin)).id, startsOn: '2025-01-01' });
  const invoice = await anInvoice(admin, account, '2025-01');
  const payment = { idempotencyKey: newId(), amount: 40_00, paidOn: today, reason: 'Conferido no extrato' };
  await admin.ok('POST', `/invoices/${invoice.id}/payments`, payment);
  const overall = async (client, until = month) =>
    Object.fromEntries(
      (await client.read(`/sales-indicators?months=3&until=${until}`)).items.map((item) => [item.id, item.overall]),
    );
  const names = async (client, id, period = month) =>
    (await client.read(`/sales-indicators/${id}/rows?period=${period}`)).items.map(({ name }) => name);

  expect(await overall(one.client)).toEqual({
    customers: { customers: 1 },
    'sign-ups': { signUps: 2, activated: 1, conversion: 50 },
    'reseller-receipts': { receipts: 40_00 },
    commissions: { commissions: 4_00, commissionsOwed: 4_00 },
  });
  expect(await overall(other.client)).toMatchObject({
    customers: { customers: 0 },
    'sign-ups': { signUps: 1 },
    commissions: { commissions: 0 },
  });
  expect(await names(one.client, 'sign-ups')).toEqual(['Ativa', 'Em teste']);
  for (const id of ['customers', 'reseller-receipts', 'commissions'])
    expect([await names(one.client, id), await names(other.client, id)], id).toEqual([['Ativa'], []]);
  expect((await overall(admin))['sign-ups'].signUps).toBe(3);
  expect((await overall(admin, '2025-01')).billing).toEqual({ billed: 100_00, paid: 40_00, invoices: 1 });
  expect(await names(admin, 'billing', '2025-01')).toEqual(['Ativa']);
  expect(await one.client.get('/sales-indicators/billing/rows?period=2025-01')).toMatchProblem(403, 'FORBIDDEN');
});
