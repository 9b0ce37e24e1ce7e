import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { read as readWorkbook } from '@e965/xlsx';
import { and, sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { anAccount, aPlan } from '../../../../test/billing.ts';
import { eventually } from '../../../../test/client.ts';
import { hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import {
  aRun,
  customReport,
  datasetsOf,
  standardReport,
  standardReportIds,
  untilRun,
} from '../../../../test/reports.ts';
import { aServiceContract } from '../../../../test/service-contracts.ts';
import { aWorker } from '../../../../test/workers.ts';
import { inScope } from '../../../platform/server/actor.ts';
import { equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { verbatim } from '../../../rules/language.ts';
import { companyPermissions } from '../../companies/schemas.ts';
import { offerDataset, yesOrNo } from '../../reports/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { discardFileJob, forgetRunJob } from './discard.ts';
import { generateJob } from './generate.ts';
import { scheduledRunJob } from './schedule.ts';

const portal = aPortal();
const column = (header, type, more) => ({ header: verbatim(header), type, ...more });
const described = (id) => ({ id, title: verbatim(id), description: verbatim(id) });
const secret = companyPermissions.create;

const sample = [
  ['Zélia', '01234567890', true, 100_050, 3, 1.5, 90, 30, '2025-03-01', '2025-03', '2025-03-01T02:30:00Z'],
  ['Álvaro', '52998224725', false, -2_000, 1, 2.25, 30, -90, '2025-04-30', '2025-04', '2025-04-30T15:00:00Z'],
  ['=1+1', null, true, 50, 4, null, 0, 0, null, '2025-04', null],
];
const typedColumns = {
  name: column('Nome', 'text'),
  cpf: column('CPF', 'identity'),
  active: column('Ativo', 'code', { words: yesOrNo }),
  pay: column('Valor', 'money', { permission: secret }),
  days: column('Dias', 'integer'),
  score: column('Nota', 'decimal', { total: 'average' }),
  extra: column('Extras', 'minutes'),
  balance: column('Saldo', 'minutes'),
  day: column('Dia', 'day'),
  month: column('Mês', 'month'),
  at: column('Quando', 'instant'),
};
const typed = offerDataset({
  ...described('typed'),
  roles: ['RH', 'ADMIN'],
  permissions: [],
  columns: { ...typedColumns, share: column('Parte', 'percent', { total: { ratio: ['days', 'extra'] } }) },
  select: () => ({
    rows: sample.map((cells) => ({
      ...Object.fromEntries(Object.keys(typedColumns).map((id, at) => [id, cells[at]])),
      share: cells[6] ? (100 * cells[4]) / cells[6] : null,
    })),
    keys: { month: ['a', 'b', 'c'] },
  }),
  reports: [
    { ...described('everything'), columns: [...Object.keys(typedColumns), 'share'], totals: true },
    { ...described('well-paid'), columns: ['name'], filters: [{ column: 'pay', operator: 'at-least', values: [100] }] },
  ],
});
const hires = offerDataset({
  ...described('hires'),
  roles: ['RH', 'GESTOR'],
  permissions: [companyPermissions.view],
  period: { unit: 'day', label: verbatim('Admissão') },
  byCompany: true,
  columns: { title: column('Cargo', 'text'), registration: column('Matrícula', 'text') },
  select: ({ actor }, { onDays, companyId }) => ({
    values: { title: sql`'Caixa'`, registration: contracts.registration },
    keys: { title: contracts.companyId },
    from: sql`${contracts} where ${and(
      inScope(actor, { ...contracts, contractId: contracts.id }),
      onDays(contracts.admissionDate),
      equalsIfGiven(contracts.companyId, companyId),
    )}`,
  }),
  reports: [{ ...described('hired'), columns: ['registration', 'count'], totals: true }],
});
const series = offerDataset({
  ...described('series'),
  roles: ['RH'],
  permissions: [],
  columns: { number: column('Número', 'integer') },
  select: () => ({ values: { number: sql`number` }, from: sql`generate_series(10001, 1, -1) as number` }),
  reports: [{ ...described('numbers'), columns: ['number'] }],
});

const period = { from: '2020-01-01', to: '2020-12-31' };
let customer;
let hr;
let other;
let limited;
let manager;
let managed;

const execute = async (statement) => (await portal.within(customer.customerId, ({ db }) => db.execute(statement))).rows;
const fileOf = (client, { id }) => client.read(`/report-runs/${id}/file`);
const names = async (filters) =>
  (await customReport(hr, 'typed', { columns: ['name'] }, { filters })).rows.map(({ name }) => name);

beforeAll(async () => {
  portal.services.features = [...portal.services.features, { name: 'samples', offers: [typed, hires, series] }];
  customer = await portal.aCustomer();
  hr = customer.hr;
  other = await customer.aCompany('Outra');
  limited = await customer.aStaffMember({
    companyIds: [customer.company.id],
    permissions: ['reports.generate', 'reports.customize', 'companies.view'],
  });
  manager = await customer.aStaffMember({ role: 'GESTOR' });
  managed = await aWorker(hr, customer.company, { registration: '001', managerId: manager.personId });
  await aWorker(hr, customer.company, { registration: '002' });
  await aWorker(hr, other, { registration: '900' });
});

test('the database sorts, groups and totals every type of column', async () => {
  const all = await standardReport(hr, 'everything');
  expect(all.rows.map(({ name }) => name)).toEqual(['=1+1', 'Álvaro', 'Zélia']);
  expect(all.rows[2]).toEqual({
    ...{ name: 'Zélia', cpf: '01234567890', active: 'true', pay: 100_050, days: 3, score: 1.5, extra: 90, balance: 30 },
    ...{ day: '2025-03-01', month: '2025-03', at: '2025-03-01T02:30:00Z', share: 3.33 },
  });
  expect(all.totals).toEqual({ pay: 98_100, days: 8, score: 1.88, extra: 120, balance: -60, share: 6.67 });

  const layout = { columns: ['active', 'count', 'pay', 'score', 'share'], groupBy: ['active'], totals: true };
  expect(await customReport(hr, 'typed', { ...layout, sort: [{ column: 'pay', direction: 'asc' }] })).toEqual({
    rows: [
      { active: 'false', count: 1, pay: -2000, score: 2.25, share: 3.33 },
      { active: 'true', count: 2, pay: 100_100, score: 1.5, share: 7.78 },
    ],
    totals: { count: 3, pay: 98_100, score: 1.88, share: 6.67 },
    rowCount: 2,
  });
  const namesakes = await customReport(hr, 'hires', { columns: ['title', 'count'], groupBy: ['title'] }, { period });
  expect(namesakes.rows.map(({ count }) => count)).toEqual([1, 2]);
  const computed = await customReport(hr, 'typed', { columns: ['month', 'count'], groupBy: ['month'] });
  expect(computed.rows.map(({ count }) => count)).toEqual([1, 1, 1]);
});

test.each([
  ['name', 'contains', ['ALV'], ['Álvaro']],
  ['name', 'contains', ['%'], []],
  ['name', 'is', ['zelia', "o'x"], ['Zélia']],
  ['cpf', 'is', ['012.345.678-90'], ['Zélia']],
  ['cpf', 'is-not', ['01234567890'], ['=1+1', 'Álvaro']],
  ['active', 'is', ['false'], ['Álvaro']],
  ['pay', 'at-most', [50], ['=1+1', 'Álvaro']],
  ['score', 'at-least', [2.25], ['Álvaro']],
  ['day', 'blank', [], ['=1+1']],
  ['day', 'at-least', ['2025-04-30'], ['Álvaro']],
  ['month', 'at-most', ['2025-03'], ['Zélia']],
  ['at', 'is', ['2025-02-28'], ['Zélia']],
])('filter: %s %s %j', async (id, operator, values, expected) => {
  expect(await names([{ column: id, operator, values }])).toEqual(expected);
});

test('bad input is refused with its cause', async () => {
  const ask = (layout, more) =>
    hr.post('/report-previews', { datasetId: 'typed', layout: { columns: ['name'], ...layout }, ...more });
  expect(await ask({ columns: ['constructor'] })).toMatchProblem(422, 'UNKNOWN_COLUMN');
  expect(await ask({ columns: ['name', 'name'] })).toMatchProblem(422, 'COLUMN_REPEATED');
  expect(await ask({ groupBy: ['name', 'day'] })).toMatchProblem(422, 'COLUMN_NOT_SHOWN');
  expect(await ask({ columns: ['name', 'day'], groupBy: ['name'] })).toMatchProblem(422, 'COLUMN_NOT_TOTALLED');
  for (const [id, operator, values] of [
    ['day', 'is', ['2025-02-30']],
    ['pay', 'is', ['x']],
    ['name', 'is', []],
    ['days', 'contains', [1]],
  ])
    expect(await ask({}, { filters: [{ column: id, operator, values }] })).toMatchProblem(422, 'INVALID_FILTER');
  const backwards = { standardId: 'hired', period: { from: '2020-02-02', to: '2020-02-01' } };
  expect(await hr.post('/report-runs', backwards)).toMatchProblem(422, 'START_AFTER_END');
  expect(await hr.post('/report-runs', {})).toMatchProblem(422, 'REPORT_NOT_NAMED');
  expect(await hr.post('/report-run-deletions', { ids: [] })).toMatchProblem(400, 'INVALID_INPUT');
});

test('a caller gets only their rows, and a closed column cannot be shown, filtered or sorted by', async () => {
  const hired = async (client, more) => {
    const { rows, totals } = await standardReport(client, 'hired', { period, ...more });
    return [rows.map(({ registration }) => registration), totals.count];
  };
  expect(await hired(hr)).toEqual([['001', '002', '900'], 3]);
  expect(await hired(hr, { companyId: other.id })).toEqual([['900'], 1]);
  expect(await hired(limited)).toEqual([['001', '002'], 2]);
  expect(await hired(manager)).toEqual([['001'], 1]);
  expect(await limited.post('/report-runs', { standardId: 'hired', companyId: other.id })).toMatchProblem(
    404,
    'NOT_FOUND',
  );
  expect(await manager.post('/report-runs', { standardId: 'everything' })).toMatchProblem(404, 'NOT_FOUND');

  expect((await datasetsOf(limited)).find(({ id }) => id === 'typed').columns.map(({ id }) => id)).not.toContain('pay');
  expect((await standardReport(limited, 'everything')).rows[0]).not.toHaveProperty('pay');
  expect(await standardReportIds(limited)).not.toContain('well-paid');
  for (const probe of [
    { layout: { columns: ['pay'] } },
    { layout: { columns: ['name'], sort: [{ column: 'pay', direction: 'asc' }] } },
    { layout: { columns: ['name'] }, filters: [{ column: 'pay', operator: 'filled' }] },
  ])
    expect(await limited.post('/report-previews', { datasetId: 'typed', ...probe })).toMatchProblem(
      422,
      'UNKNOWN_COLUMN',
    );
});

test('each format holds the rows in its own types, and no formula', async () => {
  const run = await aRun(hr, { standardId: 'everything' });
  expect(run).toMatchObject({ state: 'finished', format: 'xlsx', rowCount: 3, can: { download: true } });
  const bytes = await fileOf(hr, run);
  expect(bytes.length).toBe(run.size);
  const [sheet] = Object.values(readWorkbook(bytes).Sheets);
  expect(sheet.A4).toMatchObject({ t: 's', v: '=1+1' });
  expect(Object.values(sheet).some((cell) => cell.f)).toBe(false);
  expect([...'BCDEFGHIJKL'].map((letter) => `${sheet[`${letter}6`].t} ${sheet[`${letter}6`].w}`)).toEqual([
    ...['s 012.345.678-90', 's Sim', 'n R$ 1,000.50', 'n 3', 'n 1.50', 'n 01:30', 'n 0.50'],
    ...['n 01/03/2025', 'n 03/2025', 'n 28/02/2025 23:30', 'n 3.33%'],
  ]);

  expect(
    (await fileOf(hr, await aRun(hr, { standardId: 'everything', format: 'csv' }))).toString().split('\r\n'),
  ).toEqual([
    '\ufeffNome;CPF;Ativo;Valor;Dias;Nota;Extras;Saldo (horas decimais);Dia;Mês;Quando;Parte',
    "'=1+1;;Sim;0,50;4;;00:00;0,00;;04/2025;;",
    'Álvaro;529.982.247-25;Não;-20,00;1;2,25;00:30;-1,50;30/04/2025;04/2025;30/04/2025 12:00;3,33%',
    'Zélia;012.345.678-90;Sim;1000,50;3;1,50;01:30;0,50;01/03/2025;03/2025;28/02/2025 23:30;3,33%',
    'Total;;;981,00;8;1,88;02:00;-1,00;;;;6,67%',
    '',
  ]);

  const pdf = await fileOf(hr, await aRun(hr, { standardId: 'everything', format: 'pdf' }));
  expect(pdf.subarray(0, 4).toString()).toBe('%PDF');
  if (hasPdfTools) expect(visibleText(pdf)).toMatch(/Álvaro.*-1:30[\s\S]*Total.*981,00[\s\S]*Total de linhas: 3/);
});

test('LibreOffice opens an export with the right types', async ({ skip }) => {
  if (spawnSync('soffice', ['--version']).error) skip('LibreOffice (soffice) is not installed');
  const folder = mkdtempSync(join(tmpdir(), 'cracha-office-'));
  try {
    writeFileSync(join(folder, 'report.xlsx'), await fileOf(hr, await aRun(hr, { standardId: 'everything' })));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    spawnSync('soffice', [profile, '--headless', '--convert-to', 'fods', 'report.xlsx'], { cwd: folder });
    const opened = readFileSync(join(folder, 'report.fods'), 'utf8');

    expect(opened).not.toContain('table:formula');
    for (const cell of [
      /value-type="string"[^>]*>\s*<text:p>=1\+1</,
      /value-type="string"[^>]*>\s*<text:p>012\.345\.678-90</,
      /office:value="1000\.5"[^>]*>\s*<text:p>R\$/,
      /value-type="date" office:date-value="2025-04-30"/,
      /value-type="date" office:date-value="2025-02-28T23:(30:00|29:59\.9)/,
      /value-type="time" office:time-value="PT01H30M00S"/,
      /value-type="percentage" office:value="0\.0333"/,
    ])
      expect(opened).toMatch(cell);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}, 120_000);

test('a long report keeps its order, one too long for its format says so, and an empty one has no file', async () => {
  const lines = (await fileOf(hr, await aRun(hr, { standardId: 'numbers', format: 'csv' }))).toString().split('\r\n');
  expect(lines.slice(1, -1)).toEqual(Array.from({ length: 10_001 }, (_, at) => String(at + 1)));
  expect(await aRun(hr, { standardId: 'numbers', format: 'pdf' })).toMatchObject({
    state: 'error',
    failure: 'too-large',
  });
  const filters = [{ column: 'number', operator: 'at-most', values: [450] }];
  const pdf = await fileOf(hr, await aRun(hr, { standardId: 'numbers', format: 'pdf', filters }));
  if (hasPdfTools)
    expect(
      visibleText(pdf)
        .match(/^\s*\d+$/gm)
        .map(Number),
    ).toEqual(lines.slice(1, 451).map(Number));

  const empty = await aRun(hr, { standardId: 'hired', period: { from: '2019-01-01', to: '2019-01-31' } });
  expect(empty).toMatchObject({ state: 'no-data', filters: ['Admissão: 01/01/2019 a 31/01/2019'] });
  expect(await hr.get(`/report-runs/${empty.id}/file`)).toMatchProblem(409, 'REPORT_NOT_READY');
});

test("a file is its owner's alone, expires, and is deleted singly or in a batch that is all or nothing", async () => {
  const { customerId } = customer;
  const [first, second, third] = [
    await aRun(hr, { standardId: 'well-paid' }),
    await aRun(hr, { standardId: 'well-paid' }),
    await aRun(hr, { standardId: 'well-paid' }),
  ];
  const theirs = await aRun(limited, { standardId: 'hired', period });
  const keyOf = async ({ id }) => (await execute(`select blob_key from report_runs where id = '${id}'`))[0].blob_key;
  const [firstKey, secondKey] = [await keyOf(first), await keyOf(second)];
  await generateJob.run(portal.services, { customerId, runId: first.id });
  expect(await keyOf(first)).toBe(firstKey);

  expect(await hr.get(`/report-runs/${theirs.id}/file`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await hr.post('/report-run-deletions', { ids: [second.id, theirs.id] })).toMatchProblem(404, 'NOT_FOUND');
  await fileOf(hr, second);
  await hr.ok('POST', '/report-run-deletions', { ids: [second.id, third.id] });
  await limited.ok('DELETE', `/report-runs/${theirs.id}`);
  expect((await limited.read('/report-runs')).items).toEqual([]);
  await eventually(() =>
    portal.services.blobs.read(secondKey).then(
      () => false,
      () => true,
    ),
  );

  await execute(`update report_runs set expires_at = created_at where id = '${first.id}'`);
  expect(await hr.get(`/report-runs/${first.id}/file`)).toMatchProblem(409, 'REPORT_EXPIRED');
  await discardFileJob.run(portal.services, { customerId, runId: first.id, blobKey: firstKey });
  await expect(portal.services.blobs.read(firstKey)).rejects.toThrow();
  await forgetRunJob.run(portal.services, { customerId, runId: first.id });
  expect(await hr.get(`/report-runs/${first.id}`)).toMatchProblem(404, 'NOT_FOUND');
});

test('a file closes when its owner loses a column, a company or a member of the team', async () => {
  const owner = await customer.aStaffMember({ permissions: ['reports.generate', 'companies.view', secret.id] });
  const [paid, hired] = [
    await aRun(owner, { standardId: 'everything' }),
    await aRun(owner, { standardId: 'hired', period }),
  ];
  const team = await aRun(manager, { standardId: 'hired', period });
  await fileOf(manager, team);

  await execute(
    `update access_profiles set permissions = '{reports.generate,companies.view}' where name = '${owner.personId}'`,
  );
  expect(await owner.get(`/report-runs/${paid.id}/file`)).toMatchProblem(403, 'RIGHTS_CHANGED');
  await fileOf(owner, hired);
  await execute(`update role_grants set company_ids = '{${other.id}}' where person_id = '${owner.personId}'`);
  expect(await owner.read(`/report-runs/${hired.id}`)).toMatchObject({
    closed: 'rights-changed',
    can: { download: false },
  });
  await execute(`update contracts set manager_id = null where id = '${managed.contractId}'`);
  expect(await manager.get(`/report-runs/${team.id}/file`)).toMatchProblem(403, 'RIGHTS_CHANGED');
  expect(await owner.post('/report-previews', { datasetId: 'typed', layout: { columns: ['name'] } })).toMatchProblem(
    403,
    'FORBIDDEN',
  );
});

test('a schedule runs once for each date, with the rights of that day, and ends when they are gone', async () => {
  const report = { name: 'Diário', standardId: 'hired', schedule: { frequency: 'daily' } };
  expect(await limited.post('/saved-reports', { ...report, period })).toMatchProblem(
    422,
    'SCHEDULE_NEEDS_MOVING_PERIOD',
  );
  const { id } = await limited.ok('POST', '/saved-reports', { ...report, standardId: 'everything' });
  const saved = () => limited.read(`/saved-reports/${id}`);
  async function comeDue() {
    const payload = { customerId: customer.customerId, savedReportId: id, dueAt: (await saved()).nextRunAt };
    for (const _again of [1, 2]) await scheduledRunJob.run(portal.services, payload);
    return untilRun(limited, (await limited.read('/report-runs')).items[0]);
  }

  expect(await comeDue()).toMatchObject({ name: 'Diário', scheduled: true, state: 'finished' });
  expect((await limited.read('/report-runs')).total).toBe(1);
  expect((await limited.read('/me/notifications')).items.map(({ title }) => title)).toContain(
    'Seu relatório está pronto',
  );

  const filters = [{ column: 'pay', operator: 'filled', values: [] }];
  await execute(
    `update saved_reports set definition = definition || '${JSON.stringify({ filters })}' where id = '${id}'`,
  );
  expect(await comeDue()).toMatchObject({ state: 'error', failure: 'rights-changed' });
  expect(await saved()).toMatchObject({ schedule: null, nextRunAt: null });
});

test('a custom report is charged once, at the price shown, and the operator learns no more than its dataset', async () => {
  const operator = await portal.theOperator();
  const { admin } = operator;
  expect(await hr.read('/custom-report-price')).toEqual({ price: null });
  const plan = await aPlan(admin, { customReportPrice: 2500 });
  const account = await anAccount(admin, customer.customerId);
  await aServiceContract(admin, { accountId: account.id, planId: plan.id, startsOn: '2025-01-01' });
  const extras = async () =>
    (
      await portal.within(operator.customerId, ({ db }) =>
        db.execute('select description, amount::int from invoice_extras'),
      )
    ).rows;

  const report = { name: 'Da Zélia', datasetId: 'typed', layout: { columns: ['pay', 'name'] }, format: 'csv' };
  expect(await hr.read('/custom-report-price')).toEqual({ price: 2500 });
  for (const acceptedPrice of [null, 2000])
    expect(await hr.post('/saved-reports', { ...report, acceptedPrice })).toMatchProblem(409, 'PRICE_NOT_ACCEPTED');
  expect(await extras()).toEqual([]);

  const twice = await Promise.all([1, 2].map(() => hr.post('/saved-reports', { ...report, acceptedPrice: 2500 })));
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { id } = twice.find(({ status }) => status === 201).body;
  await hr.ok('PUT', `/saved-reports/${id}`, { ...report, layout: { columns: ['name', 'days'] } });
  expect(
    await hr.put(`/saved-reports/${id}`, { ...report, datasetId: 'series', layout: { columns: ['number'] } }),
  ).toMatchProblem(422, 'REPORT_SOURCE_FIXED');
  const run = await aRun(hr, { savedReportId: id });
  expect(run).toMatchObject({ name: 'Da Zélia', format: 'csv', amountCharged: 2500 });
  expect((await fileOf(hr, run)).toString()).toContain('Nome;Dias');
  expect(await limited.post('/report-runs', { savedReportId: id })).toMatchProblem(404, 'NOT_FOUND');
  await hr.ok('POST', '/saved-reports', { name: 'Filtros salvos', standardId: 'hired', period });
  await hr.ok('DELETE', `/saved-reports/${id}`);
  expect(await extras()).toEqual([{ description: 'typed', amount: 2500 }]);

  await standardReport(admin, 'everything');
  const previews = async (client) =>
    (await client.read('/audit-entries?limit=200')).items.filter(({ action }) => action === 'report-run.previewed');
  expect([(await previews(operator.hr)).length, (await previews(admin)).length]).toEqual([0, 1]);
  expect(JSON.stringify(await previews(hr))).toContain('Nome');
});

test('a schedule and the expiry of a file go on after their customer is merged into another', async () => {
  const { admin } = await portal.theOperator();
  const [source, target] = [await portal.aCustomer(), await portal.aCustomer()];
  const [from, into] = [await anAccount(admin, source.customerId), await anAccount(admin, target.customerId)];
  const daily = { name: 'Diário', standardId: 'everything', schedule: { frequency: 'daily' } };
  const saved = await source.hr.ok('POST', '/saved-reports', daily);
  const run = await aRun(source.hr, { savedReportId: saved.id });

  const { name } = await admin.read(`/customer-accounts/${from.id}`);
  const merger = { targetAccountId: into.id, reason: 'Compra da empresa', confirmation: name };
  const merged = await eventually(async () => {
    const answer = await admin.post(`/customer-accounts/${from.id}/merger`, merger);
    return answer.body.code !== 'MERGE_BUSY' && answer;
  });
  expect(merged.status, JSON.stringify(merged.body)).toBe(200);

  const rowsOf = async (query) => (await portal.within(target.customerId, ({ db }) => db.execute(query))).rows;
  async function runQueued(job, id) {
    const [{ data }] = await rowsOf(
      `select data from pgboss.job where name = '${job.name}' and data::text like '%${id}%'`,
    );
    expect(data.customerId).toBe(target.customerId);
    await job.run(portal.services, data);
    return data;
  }
  await runQueued(scheduledRunJob, saved.id);
  await eventually(async () => (await rowsOf(`select from report_runs where scheduled and state = 'finished'`)).length);
  const { blobKey } = await runQueued(discardFileJob, run.id);
  await expect(portal.services.blobs.read(blobKey)).rejects.toThrow();
  await runQueued(forgetRunJob, run.id);
  expect(await rowsOf('select scheduled from report_runs')).toEqual([{ scheduled: true }]);
});
