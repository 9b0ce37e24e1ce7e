import { beforeAll, beforeEach, expect, test } from 'vitest';
import { publish } from '../../test/client.ts';
import { aDocument } from '../../test/documents.ts';
import { importReports } from '../../test/income-reports.ts';
import { aKnownCompany, goTo, knownToday } from '../../test/known-company.ts';
import { importMirrors } from '../../test/mirrors.ts';
import { aSlip, publishPayroll } from '../../test/payroll.ts';
import { aPortal } from '../../test/portal.ts';
import { customReport, datasetsOf, standardReport, standardReportIds } from '../../test/reports.ts';
import { signersOf } from '../../test/signatures.ts';

const portal = aPortal();
const october = { period: { from: '2026-10-01', to: '2026-10-31' } };
const autumn = { period: { from: '2026-09-01', to: '2026-11-30' } };
let known;
let hr;
let alfaHr;
let manager;

beforeAll(async () => {
  known = await aKnownCompany(portal);
  ({ hr, alfaHr, manager } = known);
  const { ana, bruno, carla, fabio } = known;
  const away = ({ contractId }, startDate, endDate) =>
    hr.ok('POST', `/contracts/${contractId}/leaves`, { type: 'illness-aid', startDate, endDate });
  await away(bruno, '2026-10-28', '2026-11-03');
  await away(fabio, '2026-10-26', '2026-10-27');
  await aDocument(hr, bruno, { title: 'Aditivo', mode: 'sign', signers: signersOf([hr]) });
  await aDocument(hr, fabio, { title: 'Acordo', mode: 'sign', signers: signersOf([hr]) });
  await aDocument(hr, carla, { title: 'Regulamento', mode: 'acknowledge' });
  await aDocument(hr, fabio, { title: 'Manual', mode: 'read' });
  await aDocument(hr, bruno, { title: 'Atestado', mode: 'read', type: 'medical-certificate' });
  for (const [company, workers] of [
    [known.alfa, [bruno, carla]],
    [known.beta, [fabio]],
  ]) {
    await publish(hr, await importMirrors(hr, company, workers, { period: '2026-08' }));
    await publish(hr, await importReports(hr, company, workers));
  }
  for (const kind of ['mirrors', 'income-reports'])
    for (const [worker, answer] of [
      [known.asBruno, { agrees: true }],
      [known.asFabio, { agrees: false, message: 'Não confere.' }],
    ])
      await worker.ok('POST', `/${kind}/${(await worker.read(`/me/${kind}`)).items[0].id}/confirmation`, answer);
  goTo(portal, knownToday);
  const opening = { periods: [{ start: '2025-03-02', remainingDays: 10 }], reason: 'Saldo do sistema anterior' };
  await hr.ok('PUT', `/vacation-balances/${ana.contractId}/opening`, opening);
}, 400_000);
beforeEach(() => goTo(portal, knownToday));

/** A standard report's rows as arrays, and then its totals. With `only`, just those columns. */
async function figures(client, id, criteria, only) {
  const { rows, totals } = await standardReport(client, id, criteria);
  const cells = (row) => (only ? only.flatMap((column) => (column in row ? [row[column]] : [])) : Object.values(row));
  return [...rows, ...(totals ? [totals] : [])].map(cells);
}

test('headcount adds up from start to end, and a transfer is neither an admission nor a termination', async () => {
  const alfa = [
    ['Alfa', 'Escritório', 2, 0, 0, 1, 0, 1],
    ['Alfa', 'Obra', 2, 1, 0, 0, 1, 2],
  ];
  expect(await figures(hr, 'headcount', october)).toEqual([
    ...alfa,
    ['Beta', 'Loja', 1, 0, 1, 0, 0, 2],
    [5, 1, 1, 1, 1, 5],
  ]);
  expect(await figures(alfaHr, 'headcount', october)).toEqual([...alfa, [4, 1, 0, 1, 1, 3]]);
  expect(await figures(manager, 'team-headcount', october)).toEqual([
    ['Alfa', 'Obra', 1, 1, 0, 0, 0, 2],
    [1, 1, 0, 0, 0, 2],
  ]);

  expect(
    await figures(hr, 'admissions-and-terminations', october, ['day', 'movement', 'company', 'worker', 'reason']),
  ).toEqual([
    ['2026-10-01', 'admission', 'Alfa', 'Carla Costa', null],
    ['2026-10-10', 'transfer-out', 'Alfa', 'Elisa Esteves', 'company-transfer'],
    ['2026-10-11', 'transfer-in', 'Beta', 'Elisa Esteves', null],
    ['2026-10-20', 'termination', 'Alfa', 'Davi Dias', 'resignation'],
  ]);
  expect(await figures(manager, 'team-admissions-and-terminations', october)).toEqual([
    ['2026-10-01', 'admission', 'Alfa', 'Carla Costa', null, 'Obra'],
  ]);
  const november = { period: { from: '2026-11-01', to: '2026-11-30' } };
  expect((await figures(alfaHr, 'staff-list', november, ['worker'])).flat()).toEqual([
    'Ana Alves',
    'Bruno Braga',
    'Carla Costa',
  ]);
  expect((await figures(manager, 'team-staff-list', november, ['worker'])).flat()).toEqual([
    'Bruno Braga',
    'Carla Costa',
  ]);
});

test('days away are cut to the period', async () => {
  const bruno = ['Alfa', 'Bruno Braga', 'Obra', '2026-10-28', '2026-11-03', 4];
  expect(await figures(hr, 'days-away', october)).toEqual([
    bruno,
    ['Beta', 'Fábio Faria', 'Loja', '2026-10-26', '2026-10-27', 2],
    [6],
  ]);
  expect(await figures(manager, 'team-days-away', october)).toEqual([bruno, [4]]);
});

test('who never signed in leaves out those who have gone', async () => {
  expect(await figures(hr, 'never-signed-in', {}, ['company', 'worker', 'login'])).toEqual([
    ['Alfa', 'Carla Costa', 'none'],
    ['Beta', 'Elisa Esteves', 'none'],
  ]);
});

test('payroll counts a corrected payslip once, and someone who moved at each company', async () => {
  const alfa = [
    ['Alfa', 'Escritório', 'monthly', 2, 8600_00, 0, 860_00, 7740_00],
    ['Alfa', 'Obra', 'monthly', 3, 6300_00, 0, 600_00, 5700_00],
  ];
  const beta = ['Beta', 'Loja', 'monthly', 2, 11_000_00, 0, 1100_00, 9900_00];
  expect(await figures(hr, 'payroll-by-allocation', october)).toEqual([
    ...alfa,
    beta,
    [7, 25_900_00, 0, 2560_00, 23_340_00],
  ]);
  expect(await figures(alfaHr, 'payroll-by-allocation', october)).toEqual([
    ...alfa,
    [5, 14_900_00, 0, 1460_00, 13_440_00],
  ]);
  expect(await figures(alfaHr, 'payroll-by-item', october)).toEqual([
    ['Alfa', 'monthly', '1', 'SALARIO', 5, 14_600_00, 0, 0],
    ['Alfa', 'monthly', '50', 'HORAS EXTRAS', 1, 300_00, 0, 0],
    ['Alfa', 'monthly', '998', 'INSS', 5, 0, 0, 1460_00],
    [11, 14_900_00, 0, 1460_00],
  ]);
  expect(
    await figures(hr, 'payroll-by-worker', { ...autumn, companyId: known.beta.id }, ['period', 'worker', 'net']),
  ).toEqual([
    ['2026-09', 'Fábio Faria', 8100_00],
    ['2026-10', 'Elisa Esteves', 1800_00],
    ['2026-10', 'Fábio Faria', 8100_00],
    [18_000_00],
  ]);
});

test('an advance is not in the earnings twice', async () => {
  const slip = (sheetType, items) => aSlip(known.alfa, known.ana, { period: '2026-08', sheetType, items });
  await publishPayroll(hr, [
    slip('advance', [{ code: '20', description: 'ADIANTAMENTO', earning: 2400_00 }]),
    slip('monthly', [
      { code: '1', description: 'SALARIO', earning: 6000_00 },
      { code: '920', description: 'DESCONTO DE ADIANTAMENTO', deduction: 2400_00 },
      { code: '998', description: 'INSS', deduction: 600_00 },
    ]),
  ]);
  const august = { period: { from: '2026-08-01', to: '2026-08-31' } };
  const totals = { earnings: 6000_00, advances: 2400_00, deductions: 3000_00 };
  expect((await standardReport(hr, 'payroll-by-worker', august)).totals).toEqual({ ...totals, net: 5400_00 });
  expect((await standardReport(hr, 'payroll-by-item', august)).totals).toEqual({ ...totals, count: 4 });
});

test('benefits', async () => {
  expect(await figures(hr, 'benefits-by-type', autumn, ['company', 'count', 'amount', 'workerShare'])).toEqual([
    ['Alfa', 2, 1200_00, 120_00],
    ['Beta', 1, 900_00, 90_00],
    [3, 2100_00, 210_00],
  ]);
});

test('confirmations', async () => {
  expect(await figures(alfaHr, 'payslip-confirmation-totals', autumn)).toEqual([
    ['2026-09', 'Alfa', 4, 1, 0, 3, 25],
    ['2026-10', 'Alfa', 5, 0, 1, 4, 0],
    [9, 1, 1, 7, expect.closeTo(11.11, 2)],
  ]);
  expect(await figures(alfaHr, 'payslip-confirmations', october, ['worker', 'state'])).toEqual([
    ['Ana Alves', 'unread'],
    ['Bruno Braga', 'disputed'],
    ['Carla Costa', 'unread'],
    ['Davi Dias', 'unread'],
    ['Elisa Esteves', 'unread'],
  ]);
  expect((await figures(hr, 'benefit-confirmation-totals', autumn)).at(-1)).toEqual([3, 0, 0, 3, 0]);
  expect(await figures(hr, 'benefit-confirmations', autumn, ['worker', 'state'])).toEqual([
    ['Ana Alves', 'unread'],
    ['Bruno Braga', 'unread'],
    ['Fábio Faria', 'unread'],
  ]);
});

test.each([
  ['mirror', { period: { from: '2026-08-01', to: '2026-08-31' } }],
  ['income-report', {}],
])('confirmations of each %s: Bruno agreed, Fábio disputed and Carla never looked', async (kind, when) => {
  const ofAlfa = [
    ['Bruno Braga', 'agreed'],
    ['Carla Costa', 'unread'],
  ];
  const who = (client) => figures(client, `${kind}-confirmations`, when, ['worker', 'state']);
  expect(await who(hr)).toEqual([...ofAlfa, ['Fábio Faria', 'disputed']]);
  expect(await who(alfaHr)).toEqual(ofAlfa);
  const counts = ['company', 'asked', 'agreed', 'disputed', 'pending', 'agreedRate'];
  expect(await figures(hr, `${kind}-confirmation-totals`, when, counts)).toEqual([
    ['Alfa', 2, 1, 0, 1, 50],
    ['Beta', 1, 0, 1, 0, 0],
    [3, 1, 1, 1, expect.closeTo(33.33, 2)],
  ]);
});

test('overtime, absences and the bank of hours', async () => {
  const bruno = ['2026-10', 'Alfa', 'Bruno Braga', 'Obra'];
  expect(await figures(hr, 'overtime', october)).toEqual([
    [...bruno, 50, 180],
    ['2026-10', 'Alfa', 'Davi Dias', 'Escritório', 50, 60],
    [240],
  ]);
  expect(await figures(manager, 'overtime', october)).toEqual([[...bruno, 50, 180], [180]]);

  const aDay = [1, 480, 0, 20];
  expect(await figures(hr, 'absences', october)).toEqual([
    [...bruno, ...aDay],
    ['2026-10', 'Beta', 'Fábio Faria', 'Loja', ...aDay],
    [2, 960, 0, 20],
  ]);
  expect(await figures(alfaHr, 'absences', october)).toEqual([[...bruno, ...aDay], aDay]);

  expect((await customReport(hr, 'timesheets', { columns: ['bankCredit'], totals: true }, october)).totals).toEqual({
    bankCredit: 90,
  });
  // The 90 minutes expire in April 2027, so what is left of them depends on the day.
  const [{ balance }] = (await hr.read('/hour-banks?search=Faria')).items;
  expect(await figures(hr, 'hour-banks', {}, ['worker', 'balance', 'expiring'])).toEqual([
    ['Fábio Faria', balance, 0],
    [balance, 0],
  ]);
  expect((await standardReport(alfaHr, 'hour-banks')).rows).toEqual([]);
});

test('vacations due, the most pressing first; a balance follows a transfer', async () => {
  const columns = ['company', 'worker', 'free', 'deadline'];
  const bruno = ['Alfa', 'Bruno Braga', 30, '2027-01-05'];
  expect(await figures(hr, 'vacations-due', {}, columns)).toEqual([
    bruno,
    ['Beta', 'Elisa Esteves', 30, '2027-03-02'],
    ['Alfa', 'Ana Alves', 10, '2027-03-01'],
    ['Beta', 'Fábio Faria', 30, '2027-05-04'],
    [100],
  ]);
  expect(await figures(manager, 'vacations-due', {}, columns)).toEqual([bruno, [30]]);
});

test('requests', async () => {
  expect(await figures(hr, 'requests-by-type', october)).toEqual([
    ['Alfa', 'benefit', 2, 1, 1, 0, 2],
    ['Beta', 'benefit', 1, 0, 1, 0, 4],
    [3, 1, 2, 0, 3],
  ]);
  expect(await figures(manager, 'requests', october, ['code', 'worker', 'daysToFinish'])).toEqual([
    [1, 'Bruno Braga', 2],
    [3, 'Bruno Braga', null],
  ]);
});

test('what is not signed or acknowledged; a manager is not told of a health paper', async () => {
  const sorted = async (...asked) => (await figures(...asked)).sort();
  expect(await sorted(hr, 'unsigned-documents', {}, ['document', 'signer', 'capacity'])).toEqual([
    ['Acordo', 'Fábio Faria', 'worker'],
    ['Acordo', 'Helena do RH', 'employer'],
    ['Aditivo', 'Bruno Braga', 'worker'],
    ['Aditivo', 'Helena do RH', 'employer'],
  ]);
  expect((await sorted(hr, 'unacknowledged-documents', {}, ['document'])).flat()).toEqual([
    'Atestado',
    'Manual',
    'Regulamento',
  ]);
  expect((await sorted(manager, 'unacknowledged-documents', {}, ['document'])).flat()).toEqual(['Regulamento']);
});

test.each([
  ['HR limited to one company', () => alfaHr, /Beta|Fábio|Loja/],
  ['a manager', () => manager, /Beta|Fábio|Loja|Davi|Elisa|Escritório/],
])('%s meets nobody else in any column of any dataset, or in any standard report', async (_who, clientOf, others) => {
  const client = clientOf();
  const datasets = await datasetsOf(client);
  expect(datasets.length).toBeGreaterThan(8);
  for (const { id, period } of datasets)
    expect(JSON.stringify(await customReport(client, id, undefined, period ? autumn : {})), id).not.toMatch(others);
  for (const id of await standardReportIds(client))
    expect(JSON.stringify(await standardReport(client, id, autumn)), id).not.toMatch(others);
});

test('a manager has no pay, CPF, race or reason for a leave, until a profile gives the pay', async () => {
  const columnsOf = async (client) =>
    (await datasetsOf(client)).flatMap(({ id, columns }) => columns.map((column) => `${id}.${column.id}`));
  const guarded = /^payslip|^benefit|\.(salary|cpf|race|disability|sex|birthDate|reason)$|leaves\.type$/;
  expect((await columnsOf(manager)).filter((id) => guarded.test(id))).toEqual([]);

  const permissions = ['reports.generate', 'teams.view', 'teams.pay'];
  const trusted = await known.aStaffMember({ role: 'GESTOR', permissions });
  expect((await columnsOf(trusted)).filter((id) => guarded.test(id))).toEqual(['team-contracts.salary']);
});
